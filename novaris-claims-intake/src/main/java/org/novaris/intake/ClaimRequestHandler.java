package org.novaris.intake;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.DeliveryMode;
import jakarta.jms.Message;
import java.time.Duration;
import org.novaris.api.Problem;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.platform.messaging.delivery.Delivery;
import org.novaris.platform.messaging.jms.AsyncMessageSender;

/** Registers the claim of each request on the intake queue, and sends the reply to the request's {@code JMSReplyTo}. */
@ApplicationScoped
class ClaimRequestHandler {
    private static final Duration HTTP_REPLY_TIME_TO_LIVE = Duration.ofMinutes(1);
    private static final int CONFLICT = 409;
    private static final Problem DEAD_LETTER_PROBLEM =
            new Problem(ProblemType.SUBMISSION_FAILED, "The claim failed, and awaits an operator as a dead letter.");

    @Inject
    ClaimRegistration registration;

    @Inject
    SubmissionService submissions;

    @Inject
    AsyncMessageSender sender;

    @Inject
    PartnerClaimHandler partnerClaimHandler;

    void handleRequest(Delivery request) {
        if (request.externalSender() != null) {
            // A partner's replayed dead letter, or its message from before an upgrade, bypasses PartnerClaimMDB.
            partnerClaimHandler.acceptClaim(request);
            return;
        }
        Submission submission = Submission.from(request);
        if (submission.isFromPartner()) {
            handlePartnerSubmission(request, submission);
        } else {
            handleHttpSubmission(request, submission);
        }
    }

    /**
     * Replies with a temporary refusal instead of causing a redelivery: a waiting caller gets 503, and a stored submission
     * is resent. A persistent request is a replayed dead letter, which nothing resends, so that one is redelivered.
     */
    private void handleHttpSubmission(Delivery request, Submission submission) {
        try {
            sendReply(request, ClaimReply.of(registration.registerClaim(submission)), HTTP_REPLY_TIME_TO_LIVE);
        } catch (Refusal refusal) {
            if (!refusal.isTemporary()) {
                rejectHttpSubmission(request, submission, refusal.problem());
            } else if (request.isPersistent()) {
                throw refusal;
            } else {
                sendReply(request, ClaimReply.of(refusal.problem()), HTTP_REPLY_TIME_TO_LIVE);
            }
        } catch (RuntimeException failure) {
            request.addDeadLetterAction(() -> rejectHttpSubmission(request, submission, DEAD_LETTER_PROBLEM));
            throw failure;
        }
    }

    private void rejectHttpSubmission(Delivery request, Submission submission, Problem problem) {
        submissions.recordOutcome(submission, problem);
        sendReply(request, ClaimReply.of(problem), HTTP_REPLY_TIME_TO_LIVE);
    }

    /** Replies only if this delivery records the outcome, so a submission that is delivered twice gets one reply. */
    private void handlePartnerSubmission(Delivery request, Submission submission) {
        try {
            ClaimReply reply = ClaimReply.of(registration.registerClaim(submission));
            if (submissions.recordOutcome(submission, null)) {
                sendReply(request, reply, PartnerClaimHandler.REPLY_TIME_TO_LIVE);
            }
        } catch (Refusal refusal) {
            if (!refusal.isTemporary() && submissions.recordOutcome(submission, refusal.problem())) {
                sendReply(request, ClaimReply.of(refusal.problem()), PartnerClaimHandler.REPLY_TIME_TO_LIVE);
            }
            if (refusal.problem().status() != CONFLICT) {
                throw refusal;
            }
        } catch (RuntimeException failure) {
            // The partner gets its reply when the dead letter is replayed.
            request.addDeadLetterAction(() -> submissions.recordOutcome(submission, DEAD_LETTER_PROBLEM));
            throw failure;
        }
    }

    private void sendReply(Delivery request, ClaimReply reply, Duration timeToLive) {
        if (request.replyTo() != null) {
            var _ = sender.sendAsync((session, producer) -> producer.send(
                    request.replyTo(),
                    reply.toMessage(session, request),
                    DeliveryMode.NON_PERSISTENT,
                    Message.DEFAULT_PRIORITY,
                    timeToLive.toMillis()));
        }
    }
}
