package org.novaris.claims.ledger;

import static org.novaris.claims.ClaimTestData.LOSS_DATE;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.novaris.api.Code;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.api.claim.Totals;
import org.novaris.claims.ClaimTestData;

/** Updates one claim's ledger in memory with the same calls as the server. */
final class LedgerFixture {
    static final Code BUILDING = new Code("BUILDING");

    final List<StoredEntry> entries = new ArrayList<>();
    private final List<ReserveRelease> pastReleases = new ArrayList<>();
    private final Ledger ledger = new Ledger(List.of(), List.of(), null);

    /** Returns the instance that has been updated incrementally. */
    Ledger getLedger() {
        return ledger;
    }

    /** Returns a new instance, as the next write would load it. */
    Ledger reloadLedger() {
        return new Ledger(entries, pastReleases, null);
    }

    StoredEntry createEntry(Entry.Type type, Entry.Kind kind, long amount, boolean exGratia) {
        return createEntry(
                new EntryRequest(type, kind, BUILDING, BigDecimal.valueOf(amount), null, null, exGratia, null));
    }

    StoredEntry createEntry(Entry.Type type, Entry.Kind kind, long amount, LocalDate date) {
        return createEntry(new EntryRequest(type, kind, BUILDING, BigDecimal.valueOf(amount), date, null, false, null));
    }

    private StoredEntry createEntry(EntryRequest request) {
        return new StoredEntry(entries.size() + 1, 1, request, LOSS_DATE, "adam", Instant.EPOCH);
    }

    StoredEntry createPayment(long amount) {
        return createEntry(Entry.Type.PAYMENT, Entry.Kind.INDEMNITY, amount, false);
    }

    StoredEntry postEntry(Entry.Type type, Entry.Kind kind, long amount) {
        return postEntry(createEntry(type, kind, amount, false));
    }

    StoredEntry postEntry(Entry.Type type, long amount, String date) {
        return postEntry(createEntry(type, Entry.Kind.INDEMNITY, amount, LocalDate.parse(date)));
    }

    StoredEntry postEntry(StoredEntry entry) {
        ledger.postEntry(entry, Instant.EPOCH);
        entries.add(entry);
        return entry;
    }

    StoredEntry addPendingPayment(StoredEntry payment) {
        ledger.addEntry(payment);
        entries.add(payment);
        return payment;
    }

    void approvePayment(StoredEntry payment) {
        ledger.postEntry(payment, Instant.EPOCH);
    }

    void voidEntry(StoredEntry target) {
        voidEntry(target, target.getEntryDate());
    }

    void voidEntry(StoredEntry target, LocalDate voidDate) {
        StoredEntry voidEntry = createEntry(
                Entry.Type.VOID,
                target.getReserveKey().kind(),
                target.getAmount().longValueExact(),
                voidDate);
        voidEntry.markAsVoidOf(target);
        postEntry(voidEntry);
    }

    void closeAndReopen(LocalDate closedDate) {
        ledger.addClosure(closedDate);
        pastReleases.add(ledger.endClosure());
    }

    Totals calculateTotals() {
        return ledger.calculateTotals(ClaimTestData.EUR);
    }

    /** Returns paid, outstanding and recovered on {@code day}, summed from the movements as a report does. */
    List<Integer> sumMovements(LocalDate day) {
        List<Amounts> changes = new ArrayList<>();
        reloadLedger().calculateMovements().forEachChange((key, change) -> {
            if (!key.accountingDate().isAfter(day)) {
                changes.add(change);
            }
        });
        Amounts sum = changes.stream().reduce(Amounts.ZERO, Amounts::add);
        return List.of(
                sum.paid().intValueExact(),
                sum.outstanding().intValueExact(),
                sum.recovered().intValueExact());
    }
}
