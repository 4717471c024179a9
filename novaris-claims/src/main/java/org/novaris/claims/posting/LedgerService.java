package org.novaris.claims.posting;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.OptimisticLockException;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Decision;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.api.policy.Policy;
import org.novaris.claims.ClaimAccess;
import org.novaris.claims.ClaimQueryService;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.claims.ledger.AggregateLimits;
import org.novaris.claims.ledger.EntryRepository;
import org.novaris.claims.ledger.EntryRules;
import org.novaris.claims.ledger.PaymentAuthority;
import org.novaris.claims.ledger.PaymentLimits;
import org.novaris.claims.ledger.StoredEntry;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Paging;

/** The ledger operations of adjusters and supervisors. Payments are only recorded; the insurer transfers the funds. */
@ApplicationScoped
public class LedgerService {
    @Inject
    ClaimEditService editService;

    @Inject
    ClaimQueryService claims;

    @Inject
    @ConfigProperty(name = "novaris.authority")
    Optional<List<String>> authorityEntries;

    private PaymentAuthority authority;

    @PostConstruct
    void readAuthority() {
        authority = PaymentAuthority.parse(authorityEntries.orElse(List.of()));
    }

    public Entry addEntry(Caller caller, ClaimNumber number, EntryRequest request) {
        ClaimAccess.requireStaff(caller);
        caller.requireIdempotencyKey();
        return editService.editClaim(caller, number, request, Entry.class, editor -> {
            EntryRules.validateRequest(
                    request,
                    editor.getClaim().getCurrency(),
                    editor.getTransaction().getBusinessDate());
            Currency currency = validateAgainstClaim(editor, request);
            editor.getLedger().requireCapacity(1);
            var ledgerWriter = new LedgerWriter(editor);
            StoredEntry entry = ledgerWriter.createEntry(request);
            if (request.type() != Entry.Type.PAYMENT) {
                return ledgerWriter.postEntry(entry);
            }
            createPaymentLimits(editor).checkPayment(entry);
            return authority.isApprovalRequired(caller, entry, editor.getLedger(), currency)
                    ? ledgerWriter.addPendingPayment(entry)
                    : ledgerWriter.postEntry(entry);
        });
    }

    /** The limits are checked again, because the cover or other payments may have changed since the request. */
    public Entry approvePayment(Caller caller, ClaimNumber number, long entryId, Decision decision) {
        caller.requireAnyRole(Role.SUPERVISOR);
        return editService.editClaim(caller, number, decision, Entry.class, editor -> {
            StoredEntry payment = getEntryWithStatus(editor, entryId, Entry.Status.PENDING_APPROVAL);
            if (payment.getRecordedBy().equals(caller.account())) {
                throw new Refusal(
                        ProblemType.SELF_APPROVAL, "A payment must be approved by a supervisor other than its author.");
            }
            editor.requireOpen();
            createPaymentLimits(editor).checkPayment(payment);
            return new LedgerWriter(editor).approvePayment(payment, decision.reason());
        });
    }

    public Entry rejectPayment(Caller caller, ClaimNumber number, long entryId, Decision decision) {
        caller.requireAnyRole(Role.SUPERVISOR);
        return editService.editClaim(
                caller,
                number,
                decision,
                Entry.class,
                editor -> new LedgerWriter(editor)
                        .cancelPayment(
                                getEntryWithStatus(editor, entryId, Entry.Status.PENDING_APPROVAL),
                                Entry.Status.REJECTED,
                                decision.requireReason()));
    }

    /** Lets the author of a payment that awaits approval retract it. */
    public Entry withdrawPayment(Caller caller, ClaimNumber number, long entryId, Decision decision) {
        return editService.editClaim(caller, number, decision, Entry.class, editor -> {
            StoredEntry payment = getEntryWithStatus(editor, entryId, Entry.Status.PENDING_APPROVAL);
            if (!payment.getRecordedBy().equals(caller.account())) {
                throw new Refusal(
                        ProblemType.NOT_AUTHOR,
                        "Entry %d can be withdrawn only by its author, %s. A supervisor can reject it."
                                .formatted(entryId, payment.getRecordedBy()));
            }
            return new LedgerWriter(editor).cancelPayment(payment, Entry.Status.WITHDRAWN, decision.requireReason());
        });
    }

    /** Voids entry {@code entryId}, and returns the new entry of type VOID. */
    public Entry voidEntry(Caller caller, ClaimNumber number, long entryId, Decision decision) {
        return editService.editClaim(caller, number, decision, Entry.class, editor -> {
            StoredEntry target = getEntryWithStatus(editor, entryId, Entry.Status.POSTED);
            if (target.getType() == Entry.Type.VOID) {
                throw new Refusal(
                        ProblemType.ENTRY_NOT_VOIDABLE, "A void cannot be voided. Make the original entry again.");
            }
            editor.requireOpen();
            Entry voidEntry = new LedgerWriter(editor).voidEntry(target, decision.requireReason());
            if (target.isIndemnityPayment()) {
                editor.clearResolvedAggregateFlags(editor.getTimeline());
            }
            return voidEntry;
        });
    }

    /** Returns a page of the claim's entries, oldest first. */
    public Page<Entry> listEntries(Caller caller, ClaimNumber number, Paging paging) {
        return claims.queryClaim(
                caller,
                number,
                (tx, claim) -> paging.fetchPage(pageRequest ->
                                tx.getRepository(EntryRepository.class).findByClaim(claim.getId(), pageRequest))
                        .map(entry -> entry.toView(claim.getCurrency(), null)));
    }

    /** Only a recovery is allowed on a closed claim, because recoveries often arrive long after closure. */
    private static Currency validateAgainstClaim(ClaimEditor editor, EntryRequest request) {
        StoredClaim claim = editor.getClaim();
        if (request.type() != Entry.Type.RECOVERY) {
            editor.requireOpen();
        }
        return EntryRules.validateAgainstClaim(
                request,
                claim.getCurrency(),
                claim.getLossDate(),
                EntryRules.listValidCoverages(claim, editor.findPolicy(), editor.getLedger()));
    }

    private static StoredEntry getEntryWithStatus(ClaimEditor editor, long id, Entry.Status requiredStatus) {
        StoredEntry entry = editor.getLedger()
                .findEntry(id)
                .orElseThrow(() -> Refusal.ofNotFound(
                        "entry " + id + " on claim " + editor.getClaim().getNumber()));
        if (entry.getStatus() != requiredStatus) {
            throw new Refusal(
                    ProblemType.WRONG_ENTRY_STATUS,
                    "Entry %d is %s, and this can be done only to one that is %s."
                            .formatted(id, entry.getStatus(), requiredStatus));
        }
        return entry;
    }

    private static PaymentLimits createPaymentLimits(ClaimEditor editor) {
        // The claim's row version does not cover its entries, which another query has read.
        if (!editor.getLedger().isConsistentWith(editor.getClaim())) {
            throw new OptimisticLockException(
                    "The totals of claim " + editor.getClaim().getNumber() + " differ from its entries.");
        }
        Policy policy = editor.findPolicy()
                .orElseThrow(
                        () -> new Refusal(
                                ProblemType.POLICY_UNMATCHED,
                                "A claim whose policy is unknown takes no payment. Issue the policy, or amend the policy number."));
        var aggregates = new AggregateLimits(editor.getTransaction(), editor.getTimeline());
        return new PaymentLimits(
                policy,
                editor.getClaim().getAssessment(),
                editor.getLedger(),
                coverage -> aggregates.sumPaidInTerm(policy, coverage));
    }
}
