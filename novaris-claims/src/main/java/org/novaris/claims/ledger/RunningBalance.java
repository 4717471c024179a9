package org.novaris.claims.ledger;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/**
 * The balance of a set of entries with one reserve key, independent of the order in which they are added and removed.
 * The outstanding amount is the last reserve minus the payments after it, and at least zero.
 */
final class RunningBalance {
    private static final Comparator<StoredEntry> DATE_ORDER =
            Comparator.comparing(StoredEntry::getEntryDate).thenComparingLong(StoredEntry::getId);

    private final NavigableSet<StoredEntry> reserves = new TreeSet<>(DATE_ORDER);
    private final NavigableSet<StoredEntry> payments = new TreeSet<>(DATE_ORDER);
    private BigDecimal paid = BigDecimal.ZERO;
    private BigDecimal paidAfterLastReserve = BigDecimal.ZERO;
    private BigDecimal recovered = BigDecimal.ZERO;

    void addEntry(StoredEntry entry) {
        switch (entry.getType()) {
            case RESERVE -> {
                paidAfterLastReserve = paidAfterLastReserve.subtract(sumPaymentsFromLastReserveTo(entry));
                reserves.add(entry);
            }
            case PAYMENT -> {
                payments.add(entry);
                addPaid(entry, entry.getAmount());
            }
            case RECOVERY -> recovered = recovered.add(entry.getAmount());
            case VOID, UNKNOWN ->
                throw new IllegalArgumentException("Cannot add an entry of type " + entry.getType() + ".");
        }
    }

    void removeEntry(StoredEntry entry) {
        switch (entry.getType()) {
            case RESERVE -> {
                reserves.remove(entry);
                paidAfterLastReserve = paidAfterLastReserve.add(sumPaymentsFromLastReserveTo(entry));
            }
            case PAYMENT -> {
                payments.remove(entry);
                addPaid(entry, entry.getAmount().negate());
            }
            case RECOVERY -> recovered = recovered.subtract(entry.getAmount());
            case VOID, UNKNOWN ->
                throw new IllegalArgumentException("Cannot remove an entry of type " + entry.getType() + ".");
        }
    }

    Optional<StoredEntry> findLastReserve() {
        return reserves.isEmpty() ? Optional.empty() : Optional.of(reserves.last());
    }

    BigDecimal getPaid() {
        return paid;
    }

    /** Returns the amounts on {@code day}, given that the entries are those effective on that day. */
    Amounts calculateAmounts(LocalDate day, List<ReserveRelease> releases) {
        BigDecimal outstanding = findLastReserve()
                .filter(reserve -> releases.stream().noneMatch(release -> release.isReleased(reserve, day)))
                .map(reserve ->
                        reserve.getAmount().subtract(paidAfterLastReserve).max(BigDecimal.ZERO))
                .orElse(BigDecimal.ZERO);
        return new Amounts(paid, outstanding, recovered);
    }

    private void addPaid(StoredEntry payment, BigDecimal change) {
        paid = paid.add(change);
        if (isAfterLastReserve(payment)) {
            paidAfterLastReserve = paidAfterLastReserve.add(change);
        }
    }

    private boolean isAfterLastReserve(StoredEntry entry) {
        return reserves.isEmpty() || DATE_ORDER.compare(entry, reserves.last()) > 0;
    }

    /** Reads only the payments in that range, so adding any number of reserves reads each payment at most once. */
    private BigDecimal sumPaymentsFromLastReserveTo(StoredEntry reserve) {
        if (!isAfterLastReserve(reserve)) {
            return BigDecimal.ZERO;
        }
        var range = reserves.isEmpty() ? payments.headSet(reserve) : payments.subSet(reserves.last(), reserve);
        return range.stream().map(StoredEntry::getAmount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
