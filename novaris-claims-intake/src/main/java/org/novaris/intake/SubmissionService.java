package org.novaris.intake;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.claims.ClaimAccess;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.store.Database;

/** Stores the submissions that were acknowledged before their claim was registered, and records their outcomes. */
@ApplicationScoped
public class SubmissionService {
    private static final int BATCH_SIZE = 200;

    /** A send time that is further in the future than this was stored with a wrong clock, and is treated as past. */
    private static final Duration MAX_CLOCK_SKEW = Duration.ofMinutes(1);

    /** @param hasMore true if the batch was full, so further submissions may be lost */
    record LostSubmissions(List<Submission> submissions, boolean hasMore) {}

    private final AtomicLong pendingCount = new AtomicLong();

    @Inject
    Database database;

    @Inject
    Idempotency idempotency;

    @Inject
    ClaimRegistration registration;

    /** Returns the state of one of the caller's own submissions, or throws the {@link Refusal} that rejected it. */
    public SubmissionResult getResult(Caller caller, UUID submissionId) {
        ClaimAccess.requireStaffOrPartner(caller);
        return database.read(tx -> {
            StoredSubmission stored = SubmissionRepository.findById(tx, submissionId)
                    .filter(found -> found.getSubmission().getCaller().account().equals(caller.account()))
                    .orElseThrow(() -> Refusal.ofNotFound("submission " + submissionId));
            Optional<SubmissionResult.Registered> claim = registration.findExistingClaim(tx, stored.getSubmission());
            if (claim.isEmpty() && stored.getProblem().isPresent()) {
                throw new Refusal(stored.getProblem().orElseThrow());
            }
            return claim.isPresent() ? claim.orElseThrow() : new SubmissionResult.Pending(submissionId);
        });
    }

    /** Stores an HTTP submission. It replaces a rejected submission that has the same idempotency key. */
    SubmissionResult storeSubmission(Submission submission) {
        database.writeWithoutResult(tx -> {
            // This throws if the idempotency key was used for a different request.
            var _ = idempotency.findStoredResult(tx, submission.getCaller(), SubmissionResult.Registered.class);
            StoredSubmission existing =
                    SubmissionRepository.findById(tx, submission.getId()).orElse(null);
            if (existing == null) {
                tx.insert(new StoredSubmission(submission, tx.getWallClockTime()));
            } else if (existing.getProblem().isPresent()) {
                existing.replaceSubmission(submission, tx.getWallClockTime());
                tx.update(existing);
            } else {
                existing.requireSameRequest(submission);
            }
        });
        pendingCount.incrementAndGet();
        return new SubmissionResult.Pending(submission.getId());
    }

    /** Returns false if {@code submission} is already stored, as after a redelivery. */
    boolean storeIfAbsent(Submission submission) {
        return database.write(List.of(SubmissionRepository.createKey(submission.getId())), tx -> {
            boolean isAbsent =
                    SubmissionRepository.findById(tx, submission.getId()).isEmpty();
            if (isAbsent) {
                tx.insert(new StoredSubmission(submission, tx.getWallClockTime()));
            }
            return isAbsent;
        });
    }

    /**
     * Returns false if {@code submission} is not stored, or already has this outcome.
     *
     * @param problem null if the claim was registered
     */
    boolean recordOutcome(Submission submission, @Nullable Problem problem) {
        return database.write(List.of(SubmissionRepository.createKey(submission.getId())), tx -> {
            Optional<StoredSubmission> changed = SubmissionRepository.findById(tx, submission.getId())
                    .filter(stored -> stored.getSubmission().getCaller().equals(submission.getCaller()))
                    .filter(stored -> !stored.hasOutcome(problem));
            changed.ifPresent(stored -> {
                stored.setOutcome(problem);
                tx.update(stored);
            });
            return changed.isPresent();
        });
    }

    /** Returns the result of the last {@link #refreshPendingCount}, plus the HTTP submissions stored here since. */
    long getPendingCount() {
        return pendingCount.get();
    }

    long refreshPendingCount() {
        pendingCount.set(database.read(SubmissionRepository::countPending));
        return pendingCount.get();
    }

    /**
     * Examines one batch of the pending submissions that were sent before {@code cutoff}. It records the outcome of those
     * that have a claim, and marks the others as resent and returns them. A partner's submission is always returned,
     * because its outcome is recorded together with the reply.
     */
    LostSubmissions collectLostSubmissions(Instant cutoff) {
        return database.write(tx -> {
            List<StoredSubmission> batch = SubmissionRepository.findSentBefore(tx, cutoff, BATCH_SIZE);
            if (batch.isEmpty()) {
                batch = SubmissionRepository.findSentAfter(
                        tx, tx.getWallClockTime().plus(MAX_CLOCK_SKEW), BATCH_SIZE);
            }
            List<Submission> lost = new ArrayList<>();
            for (StoredSubmission stored : batch) {
                Submission submission = stored.getSubmission();
                try {
                    if (!submission.isFromPartner()
                            && registration.findExistingClaim(tx, submission).isPresent()) {
                        stored.setOutcome(null);
                    } else {
                        stored.markResent(tx.getWallClockTime());
                        lost.add(submission);
                    }
                } catch (Refusal refusal) {
                    stored.setOutcome(refusal.problem());
                }
                tx.update(stored);
            }
            return new LostSubmissions(lost, batch.size() == BATCH_SIZE);
        });
    }
}
