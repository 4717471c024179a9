package org.novaris.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.jms.JMSException;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Refusal;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.claims.LossNotice;
import org.novaris.common.account.Role;
import org.novaris.platform.messaging.delivery.Delivery;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.IdempotencyKey;
import org.novaris.platform.trace.RequestId;

/**
 * A claim request with its sender. Its id makes registration idempotent. The property names are a stored and queued JSON
 * format, and must not change.
 */
record Submission(
        @JsonProperty("envelope") Envelope envelope,
        @JsonProperty("request") ClaimRequest request) {
    private static final String ENVELOPE_PROPERTY = "novarisSubmission";

    /**
     * The metadata that the message carries in a property, whereas the claim is its body.
     *
     * @param received the business date of arrival, which is the default notice date
     * @param partnerCorrelationId the correlation id for the reply to a partner; null for a submission over HTTP
     */
    record Envelope(
            @JsonProperty("id") UUID id,
            @JsonProperty("caller") Caller caller,
            @JsonProperty("received") LocalDate received,
            @JsonProperty("requestId") String requestId,
            @JsonProperty("partnerCorrelationId") @Nullable String partnerCorrelationId) {}

    /** Derives the id from the caller's idempotency key, if it has one, so that a retry gets the same URL. */
    static Submission of(Caller caller, ClaimRequest request, LocalDate today) {
        IdempotencyKey key = caller.key();
        UUID id = key == null
                ? UUID.randomUUID()
                : UUID.nameUUIDFromBytes((caller.account() + "\n" + key.value()).getBytes(UTF_8));
        return new Submission(new Envelope(id, caller, today, RequestId.getCurrent(), null), request);
    }

    /** A redelivery gets the same id. The client chooses the message id, so the content is part of the hash too. */
    static Submission ofPartner(String account, Delivery delivery, ClaimRequest request, LocalDate today) {
        String identity = Json.writeValue(List.of(account, delivery.messageId(), delivery.correlationId(), request));
        UUID id = UUID.nameUUIDFromBytes(identity.getBytes(UTF_8));
        var caller = new Caller(account, Set.of(Role.PARTNER), null);
        return new Submission(
                new Envelope(id, caller, today, RequestId.getCurrent(), delivery.correlationId()), request);
    }

    /** Parses a message that {@link #toMessage} created. */
    static Submission from(Delivery delivery) {
        String envelope = delivery.properties().get(ENVELOPE_PROPERTY);
        if (envelope == null) {
            throw Refusal.ofMalformedRequest("The message was sent with the servers' account, but lacks the property "
                    + ENVELOPE_PROPERTY + ".");
        }
        return new Submission(
                Json.readValue(envelope, Envelope.class),
                Json.readValue(new String(delivery.getBody(), UTF_8), ClaimRequest.class));
    }

    TextMessage toMessage(Session session) throws JMSException {
        TextMessage message = session.createTextMessage(Json.writeValue(request));
        message.setStringProperty(ENVELOPE_PROPERTY, Json.writeValue(envelope));
        message.setStringProperty(RequestId.PROPERTY, envelope.requestId());
        return message;
    }

    /** Returns true if a partner sent the claim to the broker, and expects a reply on its own queue. */
    boolean isFromPartner() {
        return envelope.partnerCorrelationId() != null;
    }

    UUID getId() {
        return envelope.id();
    }

    Caller getCaller() {
        return envelope.caller();
    }

    LossNotice toLossNotice() {
        return LossNotice.of(request, getCaller(), getId());
    }
}
