package org.novaris.platform.messaging.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.jms.BytesMessage;
import jakarta.jms.DeliveryMode;
import jakarta.jms.Destination;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.TextMessage;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Refusal;
import org.novaris.api.event.CloudEvent;
import org.novaris.platform.trace.RequestId;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;

/**
 * One delivery of a JMS message to a listener. It exposes the message's content without checked exceptions.
 *
 * @param correlationId the correlation id for a reply: the {@code JMSCorrelationID}, or else the {@code JMSMessageID}
 * @param replyTo the {@code JMSReplyTo}; null for an external sender, which must not choose a destination
 * @param decodedBody null if the body cannot be decoded
 * @param properties the string properties, which are untrusted input if there is an {@code externalSender}
 * @param externalSender the sender's account; null if it is the servers' own, and empty if the broker set no JMSXUserID
 * @param requestId the id of the request that caused the message; a new id for an external sender
 */
@SuppressWarnings("ArrayRecordComponent") // Deliveries are never compared or hashed.
public record Delivery(
        Message message,
        String messageId,
        String correlationId,
        @Nullable Destination replyTo,
        boolean isPersistent,
        byte @Nullable [] decodedBody,
        Map<String, String> properties,
        @Nullable String externalSender,
        int attemptCount,
        String requestId,
        List<Runnable> deadLetterActions) {
    /** On a replayed dead letter, this property names the account that sent the original message. */
    static final String ORIGINAL_SENDER_PROPERTY = "novarisReplayedFor";

    private static final Pattern EVENT_ID = Pattern.compile("\\d{1,18}");

    static Delivery from(Message message, String serverAccount) throws JMSException {
        Map<String, String> properties = new HashMap<>();
        for (Enumeration<?> names = message.getPropertyNames(); names.hasMoreElements(); ) {
            String name = (String) names.nextElement();
            if (!name.startsWith("JMS") && message.getObjectProperty(name) instanceof String value) {
                properties.put(name, value);
            }
        }
        String sender = requireNonNullElse(message.getStringProperty("JMSXUserID"), "");
        String externalSender = sender.equals(serverAccount) ? properties.get(ORIGINAL_SENDER_PROPERTY) : sender;
        String trustedRequestId = externalSender == null ? properties.get(RequestId.PROPERTY) : null;
        return new Delivery(
                message,
                message.getJMSMessageID(),
                requireNonNullElse(message.getJMSCorrelationID(), message.getJMSMessageID()),
                externalSender == null ? message.getJMSReplyTo() : null,
                message.getJMSDeliveryMode() == DeliveryMode.PERSISTENT,
                readBody(message),
                properties,
                externalSender,
                message.getIntProperty("JMSXDeliveryCount"),
                trustedRequestId == null ? RequestId.generateId() : trustedRequestId,
                new ArrayList<>());
    }

    /** A STOMP frame with a content-length header arrives as bytes. An object message is never deserialized. */
    private static byte @Nullable [] readBody(Message message) {
        try {
            if (message instanceof BytesMessage bytes) {
                var body = new byte[Math.toIntExact(bytes.getBodyLength())];
                bytes.reset();
                bytes.readBytes(body);
                return body;
            }
            return message instanceof TextMessage text && text.getText() != null
                    ? text.getText().getBytes(UTF_8)
                    : new byte[0];
        } catch (JMSException undecodable) {
            return null;
        }
    }

    public byte[] getBody() {
        if (decodedBody == null) {
            throw Refusal.ofMalformedRequest("The message body is corrupt, or exceeds 3 MB when it is decompressed.");
        }
        return decodedBody;
    }

    /** Adds an action that runs after this delivery has failed and its dead letter is stored, but not on a rollback. */
    public void addDeadLetterAction(Runnable action) {
        deadLetterActions.add(action);
    }

    public <T> CloudEvent<T> parseEvent(TypeReference<CloudEvent<T>> type) {
        CloudEvent<T> event;
        try {
            event = Json.readValue(new String(getBody(), UTF_8), type);
        } catch (JacksonException _) {
            throw Refusal.ofMalformedRequest("The message is not an event in JSON.");
        }
        if (event == null
                || Stream.of(event.id(), event.type(), event.subject(), event.time(), event.data())
                        .anyMatch(Objects::isNull)) {
            throw Refusal.ofMalformedRequest("The event lacks its id, type, subject, time or data.");
        }
        if (!EVENT_ID.matcher(event.id()).matches()) {
            throw Refusal.ofMalformedRequest("The event's id must have 1 to 18 digits.");
        }
        return event;
    }
}
