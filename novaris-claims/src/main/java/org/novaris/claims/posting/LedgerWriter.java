package org.novaris.claims.posting;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.api.claim.Flag;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.claims.ledger.Ledger;
import org.novaris.claims.ledger.LedgerRepository;
import org.novaris.claims.ledger.Movements;
import org.novaris.claims.ledger.PastClosure;
import org.novaris.claims.ledger.StoredEntry;
import org.novaris.platform.store.WriteTransaction;

/** Writes entries into one claim's ledger, each with its event, and the movements they cause. It checks no limits. */
public final class LedgerWriter {
    private final ClaimEditor editor;
    private final WriteTransaction tx;
    private final Ledger ledger;

    /** Equal to the sums of the claim's {@link LedgerMovement} rows, which therefore need not be read. */
    private Movements storedMovements;

    private BigDecimal excessRecovery;

    public LedgerWriter(ClaimEditor editor) {
        this.editor = editor;
        this.tx = editor.getTransaction();
        this.ledger = editor.getLedger();
        this.storedMovements = ledger.calculateMovements();
        this.excessRecovery = ledger.calculateExcessRecovery();
    }

    StoredEntry createEntry(EntryRequest request) {
        return new StoredEntry(
                tx.allocateId(StoredEntry.class),
                editor.getClaim().getId(),
                request,
                tx.getBusinessDate(),
                editor.getAuthor().account(),
                tx.getRecordedTime());
    }

    Entry postEntry(StoredEntry entry) {
        Entry posted = insertPosted(entry);
        storeMovements();
        return posted;
    }

    /** Posts imported {@code requests}, which must be sorted by date. A closed claim's reserves are released. */
    public void postHistory(List<EntryRequest> requests) {
        LocalDate closedDate = editor.getClaim().getClosedDate();
        for (EntryRequest request : requests) {
            if (closedDate != null && requireNonNull(request.date()).isAfter(closedDate)) {
                insertReleases(closedDate);
            }
            insertPosted(createEntry(request));
        }
        if (closedDate != null) {
            insertReleases(closedDate);
        }
        storeMovements();
    }

    /** Releases the reserves for a closure on {@code closedDate}. */
    public void closeLedger(LocalDate closedDate) {
        insertReleases(closedDate);
        ledger.addClosure(closedDate);
        storeMovements();
    }

    /** Stores the current closure, so that it also applies to entries and voids that are back-dated later. */
    public void reopenLedger() {
        tx.insert(new PastClosure(
                tx.allocateId(PastClosure.class), editor.getClaim().getId(), ledger.endClosure()));
    }

    Entry addPendingPayment(StoredEntry payment) {
        ledger.addEntry(payment);
        tx.insert(payment);
        return recordEvent(payment, ClaimEvent.PAYMENT_REQUESTED, null);
    }

    Entry approvePayment(StoredEntry payment, @Nullable String reason) {
        payment.recordDecision(editor.getAuthor().account(), Entry.Status.POSTED);
        ledger.postEntry(payment, tx.getRecordedTime());
        tx.update(payment);
        storeMovements();
        return recordEvent(payment, getPostingEvent(payment), reason);
    }

    /** Sets the pending {@code payment} to {@code status}, which is {@code REJECTED} or {@code WITHDRAWN}. */
    Entry cancelPayment(StoredEntry payment, Entry.Status status, String reason) {
        payment.recordDecision(editor.getAuthor().account(), status);
        ledger.addEntry(payment);
        tx.update(payment);
        return recordEvent(
                payment,
                status == Entry.Status.WITHDRAWN ? ClaimEvent.PAYMENT_WITHDRAWN : ClaimEvent.PAYMENT_REJECTED,
                reason);
    }

    Entry voidEntry(StoredEntry target, String reason) {
        StoredEntry voidEntry = createEntry(target.getReserveKey()
                .createRequest(Entry.Type.VOID, target.getAmount(), target.getEntryDate(), reason));
        voidEntry.markAsVoidOf(target);
        ledger.postEntry(voidEntry, tx.getRecordedTime());
        tx.update(target);
        tx.insert(voidEntry);
        storeMovements();
        if (editor.getClaim().getFlags().contains(Flag.PAID_OVER_PAYABLE)) {
            editor.updatePaidOverPayableFlag();
        }
        return recordEvent(voidEntry, ClaimEvent.VOIDED, reason);
    }

    /** Posts a reserve of zero for each outstanding reserve, on {@code closedDate} or on the reserve's later date. */
    private void insertReleases(LocalDate closedDate) {
        for (StoredEntry reserve : ledger.listUnreleasedReserves()) {
            LocalDate date = reserve.getEntryDate().isAfter(closedDate) ? reserve.getEntryDate() : closedDate;
            StoredEntry release = createEntry(reserve.getReserveKey()
                    .createRequest(Entry.Type.RESERVE, BigDecimal.ZERO, date, "Released on closure."));
            release.markAsClosureRelease();
            insertPosted(release);
        }
    }

    private Entry insertPosted(StoredEntry entry) {
        ledger.postEntry(entry, tx.getRecordedTime());
        tx.insert(entry);
        return recordEvent(entry, getPostingEvent(entry), null);
    }

    private void storeMovements() {
        Movements movements = ledger.calculateMovements();
        LedgerRepository.insertMovements(tx, editor.getClaim().getId(), movements.subtract(storedMovements));
        storedMovements = movements;
    }

    private Entry recordEvent(StoredEntry entry, ClaimEvent event, @Nullable String note) {
        StoredClaim claim = editor.getClaim();
        claim.clearActionDue();
        editor.updateFromLedger();
        updateRecoveryFlag();
        editor.recordEvent(event, note, entry.toView(claim.getCurrency(), null));
        return entry.toView(claim.getCurrency(), claim.getTotals());
    }

    /** A flag that a user has cleared is raised again only when the excess grows. */
    private void updateRecoveryFlag() {
        BigDecimal excess = ledger.calculateExcessRecovery();
        if (excess.signum() <= 0 || excess.compareTo(excessRecovery) > 0) {
            editor.getClaim().setFlag(Flag.RECOVERED_OVER_PAID, excess.signum() > 0);
        }
        excessRecovery = excess;
    }

    private static ClaimEvent getPostingEvent(StoredEntry entry) {
        return switch (entry.getType()) {
            case RESERVE -> ClaimEvent.RESERVED;
            case PAYMENT -> entry.isIndemnityPayment() ? ClaimEvent.PAID : ClaimEvent.EXPENSE_PAID;
            case RECOVERY -> ClaimEvent.RECOVERED;
            case VOID -> ClaimEvent.VOIDED;
            case UNKNOWN -> throw new IllegalStateException("The entry type is UNKNOWN.");
        };
    }
}
