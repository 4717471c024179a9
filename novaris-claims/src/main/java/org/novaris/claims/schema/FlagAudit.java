package org.novaris.claims.schema;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.Flag;
import org.novaris.api.claim.Totals;
import org.novaris.api.event.ClaimEventData;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.claims.event.ClaimEventLoader;
import org.novaris.claims.ledger.AggregateLimits;
import org.novaris.claims.ledger.StoredEntry;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.WriteTransaction;

/** Raises, for {@link LedgerUpgrade}, the flags that a range of stored claims should have, each with its reason. */
final class FlagAudit {

    private final WriteTransaction tx;
    private final Map<AggregateLimits.TermCoverage, BigDecimal> paidByTermCoverage;

    /** Claims with a payment or recovery that was not imported. */
    private final Set<Long> liveEntryClaimIds = new HashSet<>();

    /** Claims on which a user cleared {@code PAID_OVER_PAYABLE} after the last payment. */
    private final Set<Long> reviewedClaimIds = new HashSet<>();

    FlagAudit(
            WriteTransaction tx,
            long firstClaimId,
            long lastClaimId,
            Map<AggregateLimits.TermCoverage, BigDecimal> paidByTermCoverage) {
        this.tx = tx;
        this.paidByTermCoverage = paidByTermCoverage;
        String unflagged = ClaimEvent.UNFLAGGED.getType();
        List<String> types = List.of(unflagged, ClaimEvent.PAID.getType(), ClaimEvent.RECOVERED.getType());
        List<StoredEvent> events = tx.createEntityQuery(
                        StoredEvent.class,
                        "where claimId between ?1 and ?2 and type in ?3 order by id",
                        firstClaimId,
                        lastClaimId,
                        types)
                .getResultList();
        Map<Long, ClaimEventData> unflaggedData = ClaimEventLoader.loadClaimEventData(
                tx,
                events.stream()
                        .filter(event -> event.getType().equals(unflagged))
                        .toList());
        events.forEach(event -> readEvent(event, unflaggedData.get(event.getId())));
    }

    /** @param hadWrongPaid whether the claim showed a wrong total paid, which invalidates an earlier review */
    void raiseMissingFlags(ClaimEditor editor, boolean hadWrongPaid) {
        StoredClaim claim = editor.getClaim();
        if (claim.isClosed() && !liveEntryClaimIds.contains(claim.getId())) {
            // An imported claim was settled in another system, often with data that the import file lacks.
            return;
        }
        if (hadWrongPaid || !reviewedClaimIds.contains(claim.getId())) {
            describeOverpayment(editor).ifPresent(reason -> editor.raiseFlag(Flag.PAID_OVER_PAYABLE, reason));
        }
        new AggregateLimits(tx, editor.getTimeline(), paidByTermCoverage)
                .describeExceededLimits(claim, editor.getLedger())
                .ifPresent(reason -> editor.raiseFlag(Flag.PAID_OVER_AGGREGATE, reason));
        if (editor.getLedger().calculateExcessRecovery().signum() > 0) {
            Totals totals = claim.getTotals();
            editor.raiseFlag(
                    Flag.RECOVERED_OVER_PAID,
                    "%s was recovered, and %s was paid.".formatted(totals.recovered(), totals.paid()));
        }
        if (!claim.isClosed() && claim.isNoticeBeforeLoss()) {
            editor.raiseFlag(
                    Flag.NOTICE_BEFORE_LOSS, "The notice date is before the loss date, " + claim.getLossDate() + ".");
        }
    }

    /** @param unflaggedData null unless {@code event} cleared a flag */
    private void readEvent(StoredEvent event, @Nullable ClaimEventData unflaggedData) {
        if (unflaggedData != null) {
            if (requireNonNullElse(unflaggedData.note(), "").startsWith(Flag.PAID_OVER_PAYABLE + ":")) {
                reviewedClaimIds.add(event.getClaimId());
            }
            return;
        }
        if (event.getType().equals(ClaimEvent.PAID.getType())) {
            reviewedClaimIds.remove(event.getClaimId());
        }
        if (!event.getOrigin().equals("import")) {
            liveEntryClaimIds.add(event.getClaimId());
        }
    }

    /** Ex gratia payments do not count, because a supervisor approved them to exceed the payable. */
    private static Optional<String> describeOverpayment(ClaimEditor editor) {
        StoredClaim claim = editor.getClaim();
        Map<Code, BigDecimal> paidByCoverage = editor.getLedger()
                .streamEntries()
                .filter(entry ->
                        entry.isIndemnityPayment() && entry.getStatus() == Entry.Status.POSTED && !entry.isExGratia())
                .collect(Collectors.toMap(
                        entry -> new Code(requireNonNull(entry.getReserveKey().coverage())),
                        StoredEntry::getAmount,
                        BigDecimal::add,
                        TreeMap::new));
        return paidByCoverage.entrySet().stream()
                .filter(paid -> paid.getValue().compareTo(claim.getAssessment().getPayable(paid.getKey())) > 0)
                .map(paid -> "%s was paid on %s, not counting ex gratia payments, and %s is payable."
                        .formatted(
                                Money.written(paid.getValue(), claim.getCurrency()),
                                paid.getKey(),
                                Money.written(claim.getAssessment().getPayable(paid.getKey()), claim.getCurrency())))
                .reduce((first, second) -> first + " " + second);
    }
}
