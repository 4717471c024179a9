package org.novaris.intake;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.ClaimMapper;
import org.novaris.claims.LossNotice;
import org.novaris.claims.LossRules;
import org.novaris.claims.duplicate.DuplicateClaimKey;
import org.novaris.claims.duplicate.DuplicateDetector;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.request.RequestValidator;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.TimelineRepository;

/** Registers at most one claim for a submission, even if it is delivered repeatedly or to several servers. */
@ApplicationScoped
class ClaimRegistration {
    @Inject
    Idempotency idempotency;

    @Inject
    RequestValidator validator;

    @Inject
    TimelineRepository timelines;

    @Inject
    ClaimEditService editService;

    @Inject
    Clock clock;

    @Inject
    IntakeMetrics metrics;

    /** Applies the validation rules that need no database access. */
    void validateRequest(ClaimRequest request) {
        validator.validateRequest(request);
        LossRules.validateRequest(request, LocalDate.now(clock));
    }

    SubmissionResult.Registered registerClaim(Submission submission) {
        ClaimRequest request = submission.request();
        List<BatchLoader.Key<?, ?>> keys =
                new ArrayList<>(submission.toLossNotice().listPrefetchKeys());
        keys.add(TimelineRepository.createBatchKey(request.policyNumber()));
        keys.add(DuplicateClaimKey.of(request).toPrefetchKey());
        if (submission.getCaller().key() != null) {
            keys.add(SubmissionRepository.createKey(submission.getId()));
        }
        return idempotency.executeIdempotently(submission.getCaller(), SubmissionResult.Registered.class, keys, tx -> {
            rejectReusedKey(tx, submission);
            return findExistingClaim(tx, submission).orElseGet(() -> createClaim(tx, submission));
        });
    }

    /** A pending submission owns its idempotency key, even if a different request with that key is delivered first. */
    private static void rejectReusedKey(ReadTransaction tx, Submission submission) {
        if (submission.getCaller().key() != null) {
            SubmissionRepository.findById(tx, submission.getId())
                    .filter(stored -> stored.getProblem().isEmpty())
                    .ifPresent(stored -> stored.requireSameRequest(submission));
        }
    }

    /** Finds the claim with the submission's reference or id, and throws a refusal if its content differs. */
    Optional<SubmissionResult.Registered> findExistingClaim(ReadTransaction tx, Submission submission) {
        LossNotice notice = submission.toLossNotice();
        return notice.findExistingClaim(tx).map(claim -> {
            claim.requireSameContent(notice);
            return SubmissionResult.Registered.of(ClaimMapper.toView(claim, submission.getCaller()), false);
        });
    }

    private SubmissionResult.Registered createClaim(WriteTransaction tx, Submission submission) {
        ClaimRequest request = submission.request();
        LocalDate noticeDate =
                requireNonNullElse(request.noticeDate(), submission.envelope().received());
        ClaimEditor editor = editService.createClaim(
                tx,
                submission.toLossNotice(),
                noticeDate,
                timelines.loadTimeline(tx, request.policyNumber()),
                Author.of(submission.getCaller()));
        DuplicateDetector.flagDuplicates(editor);
        editor.recordEvent(ClaimEvent.REGISTERED, null);
        tx.runAfterCommit(() -> metrics.countRegistration(editor.getClaim().getOutcome()));
        return SubmissionResult.Registered.of(ClaimMapper.toView(editor.getClaim(), submission.getCaller()), true);
    }
}
