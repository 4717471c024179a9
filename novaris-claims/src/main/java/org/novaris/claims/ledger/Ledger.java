package org.novaris.claims.ledger;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.Totals;
import org.novaris.claims.LedgerSummary;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.ledger.StoredEntry.ReserveKey;

/**
 * One claim's entries and closures. Every balance is a function of their dates; the order of recording matters only
 * within one day.
 */
public final class Ledger {
    /** Every posting loads the whole ledger on the writer thread. Voids and a closure's releases are exempt. */
    private static final int MAX_ENTRIES = 10_000;

    private final NavigableMap<Long, StoredEntry> entriesById = new TreeMap<>();
    private final Set<StoredEntry> pendingPayments = new LinkedHashSet<>();
    private final Map<ReserveKey, ReserveLedger> reserveLedgers = new LinkedHashMap<>();

    /** Sorted by recorded time. While the claim is closed, the last element belongs to its current closure. */
    private final List<ReserveRelease> releases;

    /** {@code entries} and {@code pastReleases} must be in the order of recording. */
    Ledger(List<StoredEntry> entries, List<ReserveRelease> pastReleases, @Nullable LocalDate closedDate) {
        entries.forEach(this::addEntry);
        releases = new ArrayList<>(pastReleases);
        if (closedDate != null) {
            addClosure(closedDate);
        }
    }

    /** Returns the values that {@link StoredClaim} denormalizes. */
    public LedgerSummary calculateSummary(@Nullable Currency currency) {
        return new LedgerSummary(hasEntries(), hasPendingPayment(), calculateTotals(currency));
    }

    /** Returns true if the values that {@code claim} denormalizes equal those of this ledger. */
    public boolean isConsistentWith(StoredClaim claim) {
        return claim.getLedgerSummary().equals(calculateSummary(claim.getCurrency()));
    }

    public Totals calculateTotals(@Nullable Currency currency) {
        Amounts balance = calculateBalance();
        return Totals.of(balance.paid(), balance.outstanding(), balance.recovered(), currency);
    }

    /** Returns the entries in ascending order of id. */
    public List<Entry> listEntries(@Nullable Currency currency) {
        return streamEntries().map(entry -> entry.toView(currency, null)).toList();
    }

    /** Rejects {@code addedCount} further entries if the claim would then exceed {@code MAX_ENTRIES}. */
    public void requireCapacity(int addedCount) {
        if (entriesById.size() + addedCount > MAX_ENTRIES) {
            throw new Refusal(
                    ProblemType.HISTORY_LIMIT_REACHED,
                    "A claim may have at most %d ledger entries. Register another claim for further entries."
                            .formatted(MAX_ENTRIES));
        }
    }

    private boolean hasEntries() {
        return !entriesById.isEmpty();
    }

    public boolean hasPendingPayment() {
        return !pendingPayments.isEmpty();
    }

    public boolean hasPaidIndemnity() {
        return calculatePaidIndemnity().signum() > 0;
    }

    public BigDecimal calculatePaidIndemnity() {
        return listPaidCoverages().stream()
                .map(coverage -> getPaid(ReserveKey.ofIndemnity(coverage)))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public boolean hasPaidMoreThan(Assessment assessment) {
        return listPaidCoverages().stream()
                .anyMatch(coverage ->
                        getPaid(ReserveKey.ofIndemnity(coverage)).compareTo(assessment.getPayable(coverage)) > 0);
    }

    /** Returns the coverages whose paid indemnity is greater than zero. */
    List<Code> listPaidCoverages() {
        return streamReserveKeys()
                .filter(reserveKey -> reserveKey.kind() == Entry.Kind.INDEMNITY
                        && getPaid(reserveKey).signum() > 0)
                .map(reserveKey -> new Code(requireNonNull(reserveKey.coverage())))
                .toList();
    }

    BigDecimal getPaid(ReserveKey reserveKey) {
        ReserveLedger reserveLedger = reserveLedgers.get(reserveKey);
        return reserveLedger == null ? BigDecimal.ZERO : reserveLedger.getPaid();
    }

    /** Returns the recovered total minus the paid total. */
    public BigDecimal calculateExcessRecovery() {
        Amounts balance = calculateBalance();
        return balance.recovered().subtract(balance.paid());
    }

    /** Returns the sum of the posted and pending payments, which is compared with the payment authority. */
    BigDecimal calculateCommitted() {
        return pendingPayments.stream()
                .map(StoredEntry::getAmount)
                .reduce(calculateBalance().paid(), BigDecimal::add);
    }

    Stream<ReserveKey> streamReserveKeys() {
        return reserveLedgers.keySet().stream();
    }

    public Optional<StoredEntry> findEntry(long id) {
        return Optional.ofNullable(entriesById.get(id));
    }

    public Stream<StoredEntry> streamEntries() {
        return entriesById.values().stream();
    }

    /**
     * Returns the last reserve of each reserve key that has an amount outstanding, disregarding the current closure.
     */
    public List<StoredEntry> listUnreleasedReserves() {
        List<ReserveRelease> pastReleases = releases.stream()
                .filter(release -> release.lastEntryId() != Long.MAX_VALUE)
                .toList();
        return reserveLedgers.values().stream()
                .filter(ledger ->
                        ledger.calculateBalance(pastReleases).outstanding().signum() > 0)
                .flatMap(ledger -> ledger.findLastReserve().stream())
                .toList();
    }

    public Movements calculateMovements() {
        var movements = new Movements();
        reserveLedgers.forEach((reserveKey, reserveLedger) -> reserveLedger.forEachDailyChange(
                releases, (day, change) -> movements.addChange(new Movements.Key(reserveKey, day), change)));
        return movements;
    }

    public void postEntry(StoredEntry entry, Instant now) {
        entry.markAsPosted(now);
        addEntry(entry);
    }

    /** Adds {@code entry} with its current status. A pending payment is added again when it has been decided. */
    public void addEntry(StoredEntry entry) {
        entriesById.put(entry.getId(), entry);
        pendingPayments.remove(entry);
        ReserveLedger reserveLedger = reserveLedgers.computeIfAbsent(entry.getReserveKey(), _ -> new ReserveLedger());
        Long targetId = entry.getVoidedEntryId();
        if (targetId != null) {
            reserveLedger.voidEntry(requireNonNull(entriesById.get(targetId)), entry.getAccountingDate());
        } else if (entry.getStatus() == Entry.Status.PENDING_APPROVAL) {
            pendingPayments.add(entry);
        } else if (entry.getStatus() == Entry.Status.POSTED || entry.getStatus() == Entry.Status.VOIDED) {
            reserveLedger.addEntry(entry);
        }
    }

    public void addClosure(LocalDate closedDate) {
        releases.add(ReserveRelease.ofClosedClaim(closedDate));
    }

    /** Limits the current closure to the entries recorded so far, and returns it. No balance changes. */
    public ReserveRelease endClosure() {
        releases.add(new ReserveRelease(releases.removeLast().closedDate(), hasEntries() ? entriesById.lastKey() : 0));
        return releases.getLast();
    }

    private Amounts calculateBalance() {
        return reserveLedgers.values().stream()
                .map(ledger -> ledger.calculateBalance(releases))
                .reduce(Amounts.ZERO, Amounts::add);
    }
}
