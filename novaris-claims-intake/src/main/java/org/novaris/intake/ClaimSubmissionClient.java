package org.novaris.intake;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.Queue;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.claims.ClaimAccess;
import org.novaris.platform.messaging.jms.AsyncMessageSender;
import org.novaris.platform.request.Caller;
import org.novaris.platform.time.FallbackExecutor;

/**
 * The requester: sends a claim to the intake queue, and completes a future when the correlated reply arrives.
 *
 * <p>The request is non-persistent, because the caller has not been acknowledged yet. If the caller's timeout expires
 * before the reply, the submission is stored, and {@link PendingSubmissionResender} resends it if its message is lost.
 */
@ApplicationScoped
public class ClaimSubmissionClient {
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(5);

    @Resource(lookup = IntakeSubscriptions.INTAKE_QUEUE)
    Queue intakeQueue;

    @Resource(lookup = IntakeSubscriptions.REPLY_QUEUE)
    Queue replyQueue;

    @Inject
    FallbackExecutor executor;

    @Inject
    AsyncMessageSender sender;

    @Inject
    ReplyConsumer replyConsumer;

    @Inject
    ClaimRegistration registration;

    @Inject
    SubmissionService submissions;

    @Inject
    Clock clock;

    @Inject
    IntakeMetrics metrics;

    @Inject
    @ConfigProperty(name = "novaris.intake.backlog")
    long backlogLimit;

    /**
     * Completes with the registered claim, or with a pending submission if there is no reply within {@code replyTimeout}.
     * A {@link Refusal} is either thrown or completes the stage exceptionally.
     */
    public CompletionStage<SubmissionResult> submitClaim(Caller caller, ClaimRequest request, Duration replyTimeout) {
        ClaimAccess.requireStaffOrPartner(caller);
        registration.validateRequest(request);
        if (submissions.getPendingCount() + replyConsumer.getPendingReplyCount() >= backlogLimit) {
            throw new Refusal(
                    ProblemType.BACKLOG_FULL,
                    "The intake backlog has reached its limit of " + backlogLimit
                            + " claims. Send the same request again later.");
        }
        var submission = Submission.of(caller, request, LocalDate.now(clock));
        return metrics.recordLatency(
                () -> replyTimeout.isZero() ? sendAndStore(submission) : sendAndAwaitReply(submission, replyTimeout));
    }

    private CompletionStage<SubmissionResult> sendAndAwaitReply(Submission submission, Duration replyTimeout) {
        String correlationId = replyConsumer.generateCorrelationId();
        CompletableFuture<Optional<ClaimReply>> reply = replyConsumer.expectReply(correlationId, replyTimeout);
        CompletableFuture<Boolean> sent = sender.sendAsync((session, producer) -> {
            TextMessage request = submission.toMessage(session);
            request.setJMSReplyTo(replyQueue);
            request.setJMSCorrelationID(correlationId);
            producer.send(intakeQueue, request);
        });
        var _ = sent.thenAccept(isSent -> {
            if (!isSent) {
                reply.complete(Optional.empty());
            }
        });
        return reply.thenCompose(result -> {
            // This cancels the send if it is still queued.
            sent.complete(false);
            return result.map(ClaimReply::toResult)
                    .map(CompletableFuture::completedStage)
                    .orElseGet(() -> storeSubmission(submission, sent.join()));
        });
    }

    private CompletionStage<SubmissionResult> sendAndStore(Submission submission) {
        return sendSubmission(submission)
                .completeOnTimeout(false, SEND_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .thenCompose(isSent -> storeSubmission(submission, isSent));
    }

    private CompletionStage<SubmissionResult> storeSubmission(Submission submission, boolean isSent) {
        return isSent
                ? CompletableFuture.supplyAsync(() -> submissions.storeSubmission(submission), executor)
                : CompletableFuture.failedFuture(AsyncMessageSender.createBrokerUnavailableError());
    }

    /** Sends a {@code submission} for which no HTTP caller waits. Only a partner's submission requests a reply. */
    CompletableFuture<Boolean> sendSubmission(Submission submission) {
        return sender.sendAsync((session, producer) -> {
            TextMessage request = submission.toMessage(session);
            if (submission.isFromPartner()) {
                request.setJMSReplyTo(
                        createPartnerReplyQueue(session, submission.getCaller().account()));
                request.setJMSCorrelationID(submission.envelope().partnerCorrelationId());
            }
            producer.send(intakeQueue, request);
        });
    }

    /** Returns the only queue that the broker lets the partner {@code account} consume. */
    Queue createPartnerReplyQueue(Session session, String account) throws JMSException {
        return session.createQueue(replyQueue.getQueueName() + "." + account);
    }
}
