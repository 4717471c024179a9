package org.novaris.claims.handling;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import org.novaris.api.ClaimNumber;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Amendment;
import org.novaris.api.claim.Assignment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClosureRequest;
import org.novaris.api.claim.Decision;
import org.novaris.api.claim.Flag;
import org.novaris.api.claim.Note;
import org.novaris.api.claim.NoteRequest;
import org.novaris.api.policy.Holder;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.ClaimMapper;
import org.novaris.claims.ClaimQueryService;
import org.novaris.claims.LossRules;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.duplicate.DuplicateDetector;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.ledger.AggregateLimits;
import org.novaris.claims.ledger.LedgerRepository;
import org.novaris.claims.posting.LedgerWriter;
import org.novaris.platform.request.Caller;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Timeline;

/** The non-financial operations on a claim. Each records an event with its author and reason. */
@ApplicationScoped
public class ClaimHandlingService {
    @Inject
    ClaimEditService editService;

    @Inject
    ClaimQueryService claims;

    @Inject
    TimelineRepository timelines;

    /** The new losses replace the old, so an increased loss incurs no second deductible. */
    public Claim amendClaim(Caller caller, ClaimNumber number, Amendment amendment) {
        return editService.editClaim(caller, number, amendment, Claim.class, editor -> {
            if (amendment.policyNumber() == null && amendment.lossDate() == null && amendment.losses() == null) {
                throw Refusal.ofInvalidField("losses", "or policyNumber or lossDate must name something to change");
            }
            LossRules.requireNotInFuture(
                    "lossDate", amendment.lossDate(), editor.getTransaction().getBusinessDate());
            editor.requireOpen();
            StoredClaim claim = editor.getClaim();
            List<?> lossBefore = List.of(claim.getPolicyNumber(), claim.getLossDate());
            Timeline timelineBefore = editor.getTimeline();
            Optional<Holder> addresseeBefore = editor.findAddressee();
            claim.applyAmendment(amendment);
            editor.assessClaim(timelines.loadTimeline(editor.getTransaction(), claim.getPolicyNumber()));
            boolean hasNewPolicyOrLossDate = !lossBefore.equals(List.of(claim.getPolicyNumber(), claim.getLossDate()));
            if (hasNewPolicyOrLossDate) {
                DuplicateDetector.flagDuplicates(editor);
            }
            editor.recordEvent(ClaimEvent.AMENDED, amendment.reason());
            if (editor.findAddressee().isPresent() && !editor.findAddressee().equals(addresseeBefore)) {
                editor.recordMatch();
            }
            if (hasNewPolicyOrLossDate && claim.hasEntries()) {
                editor.updateAggregateFlag(new AggregateLimits(editor.getTransaction(), editor.getTimeline()));
                editor.clearResolvedAggregateFlags(timelineBefore);
            }
            return ClaimMapper.toView(editor.getClaim());
        });
    }

    /** Returns the claim's currency after {@code amendment}, or empty if it is unknown. Nothing is stored. */
    public Optional<Currency> previewCurrency(Caller caller, ClaimNumber number, Amendment amendment) {
        return claims.queryClaim(caller, number, (tx, claim) -> {
            claim.applyAmendment(amendment);
            return Optional.ofNullable(claim.calculateAssessment(timelines.loadTimeline(tx, claim.getPolicyNumber()))
                    .currency());
        });
    }

    public Claim assignClaim(Caller caller, ClaimNumber number, Assignment assignment) {
        return editService.editClaim(caller, number, assignment, Claim.class, editor -> {
            editor.getClaim().setAssignee(assignment.assignee());
            editor.recordEvent(ClaimEvent.ASSIGNED, assignment.assignee());
            return ClaimMapper.toView(editor.getClaim());
        });
    }

    public Claim clearFlag(Caller caller, ClaimNumber number, Flag flag, Decision decision) {
        return editService.editClaim(caller, number, decision, Claim.class, editor -> {
            String reason = decision.requireReason();
            if (!editor.getClaim().getFlags().contains(flag)) {
                throw Refusal.ofNotFound("flag " + flag + " on claim " + number);
            }
            editor.getClaim().setFlag(flag, false);
            editor.recordEvent(ClaimEvent.UNFLAGGED, flag + ": " + reason);
            return ClaimMapper.toView(editor.getClaim());
        });
    }

    public Note addNote(Caller caller, ClaimNumber number, NoteRequest note) {
        return editService.editClaim(caller, number, note, Note.class, editor -> {
            editor.getClaim().clearActionDue();
            long id = editor.recordEvent(ClaimEvent.NOTED, note.text());
            return new Note(
                    Long.toString(id),
                    note.text(),
                    caller.account(),
                    editor.getTransaction().getRecordedTime());
        });
    }

    /** Returns the notices that {@link #closeClaim} would return. Nothing is stored. */
    public List<String> previewClosure(Caller caller, ClaimNumber number, ClosureRequest request) {
        return claims.queryClaim(
                caller,
                number,
                (tx, claim) -> claim.isClosed()
                        ? List.of()
                        : ClosureRules.checkClosure(
                                request.closure(), LedgerRepository.loadLedger(tx, claim), claim.getCurrency()));
    }

    public Claim closeClaim(Caller caller, ClaimNumber number, ClosureRequest request) {
        return editService.editClaim(caller, number, request, Claim.class, editor -> {
            editor.requireOpen();
            List<String> notices = ClosureRules.checkClosure(
                    request.closure(), editor.getLedger(), editor.getClaim().getCurrency());
            new LedgerWriter(editor).closeLedger(editor.getTransaction().getBusinessDate());
            editor.getClaim()
                    .closeClaim(request.closure(), editor.getTransaction().getBusinessDate());
            editor.recordEvent(ClaimEvent.CLOSED, request.reason());
            return ClaimMapper.toView(editor.getClaim()).withNotices(notices);
        });
    }

    public Claim reopenClaim(Caller caller, ClaimNumber number, Decision decision) {
        return editService.editClaim(caller, number, decision, Claim.class, editor -> {
            String reason = decision.requireReason();
            if (!editor.getClaim().isClosed()) {
                throw new Refusal(ProblemType.CLAIM_OPEN, "Claim " + number + " is already open.");
            }
            new LedgerWriter(editor).reopenLedger();
            editor.getClaim().reopenClaim();
            editor.updateFromLedger();
            editor.recordEvent(ClaimEvent.REOPENED, reason);
            return ClaimMapper.toView(editor.getClaim());
        });
    }
}
