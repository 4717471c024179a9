package org.novaris.claims.ledger;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The posted entries of one claim that have one reserve key. An entry is effective from its accounting date until the
 * accounting date of its void, so it is never effective if the two are equal.
 */
final class ReserveLedger {
    private final List<StoredEntry> postedEntries = new ArrayList<>();
    private final Map<Long, LocalDate> voidDatesByEntryId = new HashMap<>();
    private final List<StoredEntry> voidedReleases = new ArrayList<>();
    private final RunningBalance currentBalance = new RunningBalance();

    void addEntry(StoredEntry entry) {
        postedEntries.add(entry);
        currentBalance.addEntry(entry);
    }

    /** Ignores a second void of {@code target}, which a stale read could store before optimistic locking. */
    void voidEntry(StoredEntry target, LocalDate accountingDate) {
        if (voidDatesByEntryId.putIfAbsent(target.getId(), accountingDate) == null) {
            currentBalance.removeEntry(target);
            if (target.isClosureRelease()) {
                voidedReleases.add(target);
            }
        }
    }

    BigDecimal getPaid() {
        return currentBalance.getPaid();
    }

    Optional<StoredEntry> findLastReserve() {
        return currentBalance.findLastReserve();
    }

    Amounts calculateBalance(List<ReserveRelease> releases) {
        return currentBalance.calculateAmounts(LocalDate.MAX, removeVoided(releases));
    }

    /** Passes each day on which the balance can change to {@code action}, with the change, in O(n log n) time. */
    void forEachDailyChange(List<ReserveRelease> releases, BiConsumer<LocalDate, Amounts> action) {
        List<ReserveRelease> effectiveReleases = removeVoided(releases);
        SortedMap<LocalDate, List<Consumer<RunningBalance>>> updatesByDay = new TreeMap<>();
        effectiveReleases.forEach(release -> updatesByDay.put(release.closedDate(), new ArrayList<>()));
        for (StoredEntry entry : postedEntries) {
            LocalDate voidDate = voidDatesByEntryId.get(entry.getId());
            if (voidDate == null || voidDate.isAfter(entry.getAccountingDate())) {
                updatesByDay
                        .computeIfAbsent(entry.getAccountingDate(), _ -> new ArrayList<>())
                        .add(balance -> balance.addEntry(entry));
                if (voidDate != null) {
                    updatesByDay
                            .computeIfAbsent(voidDate, _ -> new ArrayList<>())
                            .add(balance -> balance.removeEntry(entry));
                }
            }
        }
        var balance = new RunningBalance();
        Amounts previous = Amounts.ZERO;
        for (var day : updatesByDay.entrySet()) {
            day.getValue().forEach(update -> update.accept(balance));
            Amounts current = balance.calculateAmounts(day.getKey(), effectiveReleases);
            action.accept(day.getKey(), current.add(previous.negate()));
            previous = current;
        }
    }

    /** Returns {@code releases} without each one whose release entry for this reserve key was voided. */
    private List<ReserveRelease> removeVoided(List<ReserveRelease> releases) {
        List<ReserveRelease> remaining = new ArrayList<>(releases);
        for (StoredEntry entry : voidedReleases) {
            releases.stream()
                    .filter(release -> release.lastEntryId() >= entry.getId())
                    .min(Comparator.comparingLong(ReserveRelease::lastEntryId))
                    .ifPresent(remaining::remove);
        }
        return remaining;
    }
}
