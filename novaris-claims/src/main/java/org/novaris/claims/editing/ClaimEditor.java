package org.novaris.claims.editing;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.Flag;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.Policy;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.ClaimMapper;
import org.novaris.claims.ClaimReportFields;
import org.novaris.claims.ClaimReportFieldsHistory;
import org.novaris.claims.ClaimRepository;
import org.novaris.claims.Deadlines;
import org.novaris.claims.LossRules;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.event.ClaimEventRepository;
import org.novaris.claims.event.ClaimEventState;
import org.novaris.claims.ledger.AggregateLimits;
import org.novaris.claims.ledger.Ledger;
import org.novaris.claims.ledger.LedgerRepository;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.messaging.outbox.NewEvent;
import org.novaris.platform.messaging.outbox.Outbox;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.timeline.Addressees;
import org.novaris.policy.timeline.Timeline;

/**
 * Changes one claim in one write transaction, with its policy and ledger. {@link #recordEvent} persists each change.
 */
public final class ClaimEditor {
    /** Bounds the duration of a write. Any further claims stay flagged until a user clears the flag. */
    private static final int MAX_CLEARED_FLAGS = 100;

    private final WriteTransaction tx;
    private final Outbox outbox;
    private final Deadlines deadlines;
    private final StoredClaim claim;
    private final Author author;
    private Timeline timeline;
    private ClaimReportFields recordedFields;
    private @Nullable Ledger ledger;
    private @Nullable ClaimEventState eventState;

    ClaimEditor(
            WriteTransaction tx,
            Outbox outbox,
            Deadlines deadlines,
            StoredClaim claim,
            Timeline timeline,
            Author author) {
        this.tx = tx;
        this.outbox = outbox;
        this.deadlines = deadlines;
        this.claim = claim;
        this.timeline = timeline;
        this.author = author;
        this.recordedFields = claim.getReportFields();
    }

    public WriteTransaction getTransaction() {
        return tx;
    }

    public StoredClaim getClaim() {
        return claim;
    }

    public Author getAuthor() {
        return author;
    }

    /** Returns the state of the policy on the loss date; empty if the claim is unmatched. */
    public Optional<Policy> findPolicy() {
        return timeline.findPolicy(claim.getLossDate());
    }

    public Timeline getTimeline() {
        return timeline;
    }

    /** Returns an editor for {@code otherClaim} in the same transaction, for an automatic follow-up change. */
    public ClaimEditor openOtherEditor(StoredClaim otherClaim, Timeline otherTimeline) {
        return new ClaimEditor(tx, outbox, deadlines, otherClaim, otherTimeline, getFollowUpAuthor());
    }

    public Ledger getLedger() {
        if (ledger == null) {
            ledger = LedgerRepository.loadLedger(tx, claim);
        }
        return ledger;
    }

    public void setLedger(Ledger loadedLedger) {
        ledger = loadedLedger;
    }

    /** Copies the ledger's totals to the claim, and updates the decision deadline. */
    public void updateFromLedger() {
        claim.setLedgerSummary(getLedger().calculateSummary(claim.getCurrency()));
        claim.updateDecisionDue(getLedger().hasPaidIndemnity(), deadlines);
    }

    /** Sets a ledger that was loaded in a batch, and reassesses the claim if its policy has changed. */
    public ClaimEditor useLedger(Ledger loadedLedger) {
        setLedger(loadedLedger);
        reassessIfStale();
        return this;
    }

    public void requireOpen() {
        if (claim.isClosed()) {
            throw new Refusal(ProblemType.CLAIM_CLOSED, "Claim " + claim.getNumber() + " is closed. Reopen it first.");
        }
    }

    /** Assesses new or amended losses. Rejects an amount that has more decimal places than the currency allows. */
    public void assessClaim(Timeline policy) {
        timeline = policy;
        Assessment assessment = claim.calculateAssessment(policy);
        LossRules.requireMinorUnits(claim.getLosses(), assessment.currency());
        claim.applyAssessment(assessment, timeline);
        updatePaidOverPayableFlag();
    }

    /** Reassesses the claim after a policy change, and flags a different result or an exceeded aggregate limit. */
    public void reassessClaim(AggregateLimits aggregates) {
        int assessedVersion = requireNonNullElse(claim.getAssessment().policyVersion(), 0);
        Assessment newAssessment = claim.calculateAssessment(timeline);
        boolean hasDifferentResult = !newAssessment.hasSameResult(claim.getAssessment());
        boolean hasSameContent = toComparableJson(newAssessment).equals(toComparableJson(claim.getAssessment()));
        claim.applyAssessment(newAssessment, timeline);
        if (hasDifferentResult) {
            claim.setFlag(Flag.COVER_CHANGED, true);
            updatePaidOverPayableFlag();
        }
        if (hasSameContent && recordedFields.equals(claim.getReportFields())) {
            // Only the assessed policy version has changed, so no event is recorded.
            tx.update(claim);
        } else {
            recordEvent(ClaimEvent.REASSESSED, getFollowUpAuthor(), null, null);
        }
        if (Addressees.hasNewHolder(timeline, assessedVersion, claim.getLossDate())) {
            recordMatch();
        }
        if (claim.hasEntries() && aggregates.hasChangedSince(assessedVersion, claim.getLossDate())) {
            updateAggregateFlag(aggregates);
        }
    }

    /** Omits the policy version. JSON gives a stored amount and a calculated one the same form. */
    private static String toComparableJson(Assessment assessment) {
        return Json.writeValue(new Assessment(
                assessment.outcome(),
                assessment.payable(),
                assessment.currency(),
                null,
                assessment.reason(),
                assessment.lines()));
    }

    /** Returns the holder of the term of the loss; empty while the claim is unmatched. */
    public Optional<Holder> findAddressee() {
        return Addressees.findForLoss(timeline, claim.getLossDate(), tx.getBusinessDate());
    }

    /** Adds a MATCHED event after the addressee has changed. An upgrade adds none, because it must send no mail. */
    public void recordMatch() {
        if (!claim.isClosed() && !author.equals(Author.UPGRADE)) {
            addEvent(ClaimEvent.MATCHED, Author.SYSTEM, null, null);
        }
    }

    /** Reassessment by event is asynchronous, so a write that precedes it must first update a stale assessment. */
    public void reassessIfStale() {
        if (!claim.calculateAssessment(timeline).hasSameResult(claim.getAssessment())) {
            reassessClaim(new AggregateLimits(tx, timeline));
        }
    }

    public void updatePaidOverPayableFlag() {
        claim.setFlag(Flag.PAID_OVER_PAYABLE, claim.hasEntries() && getLedger().hasPaidMoreThan(claim.getAssessment()));
    }

    /** Raises {@code PAID_OVER_AGGREGATE} if the claim was paid on an exceeded aggregate, and otherwise clears it. */
    public void updateAggregateFlag(AggregateLimits aggregates) {
        aggregates
                .describeExceededLimits(claim, getLedger())
                .ifPresentOrElse(reason -> raiseFlag(Flag.PAID_OVER_AGGREGATE, reason), this::clearAggregateFlag);
    }

    /**
     * Clears {@code PAID_OVER_AGGREGATE} on each claim of {@code policy} whose aggregates are no longer exceeded. The
     * changes of this editor must have been persisted.
     */
    public void clearResolvedAggregateFlags(Timeline policy) {
        var aggregates = new AggregateLimits(tx, policy);
        for (StoredClaim flaggedClaim : ClaimRepository.findFlaggedClaims(
                tx, policy.getNumber(), Flag.PAID_OVER_AGGREGATE, MAX_CLEARED_FLAGS)) {
            ClaimEditor editor = flaggedClaim.getId() == claim.getId() ? this : openOtherEditor(flaggedClaim, policy);
            if (aggregates
                    .describeExceededLimits(editor.claim, editor.getLedger())
                    .isEmpty()) {
                editor.clearAggregateFlag();
            }
        }
    }

    /** Raises {@code flag} with an event that gives the reason, unless it is already raised. */
    public void raiseFlag(Flag flag, String reason) {
        if (!claim.getFlags().contains(flag)) {
            claim.setFlag(flag, true);
            recordEvent(ClaimEvent.FLAGGED, getSystemAuthor(), flag + ": " + reason, null);
        }
    }

    private void clearAggregateFlag() {
        if (claim.getFlags().contains(Flag.PAID_OVER_AGGREGATE)) {
            claim.setFlag(Flag.PAID_OVER_AGGREGATE, false);
            recordEvent(
                    ClaimEvent.UNFLAGGED,
                    getSystemAuthor(),
                    Flag.PAID_OVER_AGGREGATE + ": The claim's payments are within the aggregate limits.",
                    null);
        }
    }

    /** Subscribers handle a follow-up like a live change, even after an import, but an upgrade must cause no mail. */
    private Author getFollowUpAuthor() {
        return author.equals(Author.UPGRADE) ? author : Author.SYSTEM;
    }

    /** Retains the author's origin, so that an import or an upgrade causes no mail. */
    private Author getSystemAuthor() {
        return new Author(Author.SYSTEM.account(), author.origin());
    }

    /** Persists the claim with an event of type {@code event}, and returns the event's id. */
    public long recordEvent(ClaimEvent event, @Nullable String note) {
        return recordEvent(event, author, note, null);
    }

    public void recordEvent(ClaimEvent event, @Nullable String note, Entry transaction) {
        recordEvent(event, author, note, transaction);
    }

    private long recordEvent(ClaimEvent event, Author eventAuthor, @Nullable String note, @Nullable Entry transaction) {
        if (claim.incrementVersion()) {
            tx.insert(claim);
            eventState = ClaimEventState.of(List.of());
        } else {
            if (!recordedFields.equals(claim.getReportFields())) {
                tx.insert(claim.archiveReportFields(
                        tx.allocateId(ClaimReportFieldsHistory.class), recordedFields, tx.getRecordedTime()));
            }
            tx.update(claim);
        }
        recordedFields = claim.getReportFields();
        return addEvent(event, eventAuthor, note, transaction);
    }

    private long addEvent(ClaimEvent event, Author eventAuthor, @Nullable String note, @Nullable Entry transaction) {
        if (eventState == null) {
            eventState = ClaimEventState.of(
                    tx.findByKey(ClaimEventRepository.LATEST_EVENTS_BY_CLAIM_ID.createKey(claim.getId())));
        }
        var data = new ClaimEventData(ClaimMapper.toView(claim), findAddressee().orElse(null), note, transaction);
        return outbox.addEvent(
                tx,
                new NewEvent(
                        event.getType(),
                        claim.getPolicyId(),
                        claim.getPolicyNumber(),
                        findPolicy().map(Policy::product).orElse(null),
                        claim.getNumber(),
                        eventAuthor,
                        false,
                        data,
                        eventState.appendEvent(tx, claim.getId(), data, timeline)));
    }
}
