package org.novaris.intake;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.DeliveryMode;
import jakarta.jms.Message;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import org.novaris.api.Json;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.platform.messaging.delivery.Delivery;
import org.novaris.platform.messaging.jms.AsyncMessageSender;

/**
 * Stores a claim that a partner sent to the broker as a pending submission, which survives the loss of the broker's store,
 * and sends it to the intake queue. The authenticated account, not the partner's message, determines the reply queue.
 */
@ApplicationScoped
class PartnerClaimHandler {
    static final Duration REPLY_TIME_TO_LIVE = Duration.ofDays(1);

    @Inject
    ClaimRegistration registration;

    @Inject
    SubmissionService submissions;

    @Inject
    ClaimSubmissionClient client;

    @Inject
    AsyncMessageSender sender;

    @Inject
    Clock clock;

    /** The broker has already acknowledged the message, so an invalid claim gets a reply and becomes a dead letter. */
    void acceptClaim(Delivery request) {
        String account = Optional.ofNullable(request.externalSender())
                .filter(name -> !name.isEmpty())
                .orElseThrow(() -> Refusal.ofForbidden("The message has no JMSXUserID, which the broker must set."));
        Submission submission;
        try {
            submission = Submission.ofPartner(account, request, parseClaim(request), LocalDate.now(clock));
        } catch (Refusal refusal) {
            // Replying here would repeat the reply on each redelivery during a database outage.
            request.addDeadLetterAction(() -> sendRejection(account, request, refusal.problem()));
            throw refusal;
        }
        if (submissions.storeIfAbsent(submission)) {
            // PendingSubmissionResender resends the submission if this send fails.
            var _ = client.sendSubmission(submission);
        }
    }

    private ClaimRequest parseClaim(Delivery request) {
        ClaimRequest claim = Json.readRequest(request.getBody(), ClaimRequest.class);
        registration.validateRequest(claim);
        if (claim.reference() == null) {
            throw Refusal.ofInvalidField(
                    "reference", "is required over messaging, where a message may be delivered twice");
        }
        return claim;
    }

    private void sendRejection(String account, Delivery request, Problem problem) {
        var _ = sender.sendAsync((session, producer) -> producer.send(
                client.createPartnerReplyQueue(session, account),
                ClaimReply.of(problem).toMessage(session, request),
                DeliveryMode.NON_PERSISTENT,
                Message.DEFAULT_PRIORITY,
                REPLY_TIME_TO_LIVE.toMillis()));
    }
}
