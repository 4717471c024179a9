package org.novaris.platform.messaging.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.Session;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import tools.jackson.core.type.TypeReference;

/** The complete message of a {@link StoredDeadLetter}. It can have megabytes, so only a replay reads this table. */
@Entity
@Table(name = "dead_message")
public class DeadLetterMessage {
    @Id
    @Column(name = "id")
    private long id;

    /** It is null in rows of format version 1, which have {@link #body} and the two fields beside it instead. */
    @Column(name = "encoded_message")
    private byte @Nullable [] encodedMessage;

    /** The account that sent the message; null if a server sent it. */
    @Column(name = "sender")
    private @Nullable String sender;

    @Column(name = "correlation_id")
    private @Nullable String correlationId;

    @Column(name = "body")
    private byte @Nullable [] body;

    @Column(name = "properties")
    private @Nullable String properties;

    DeadLetterMessage() {}

    DeadLetterMessage(StoredDeadLetter letter, Delivery delivery) {
        this.id = letter.getId();
        this.encodedMessage = MessageCodecClient.encodeMessage(delivery.message());
        this.sender = delivery.externalSender();
    }

    /** The broker sets {@code JMSXUserID} to the servers' account, so a property names the original sender. */
    Message restoreMessage(Session session) throws JMSException {
        if (encodedMessage == null) {
            return restoreFromBodyAndProperties(session);
        }
        Message message = MessageCodecClient.decodeMessage(encodedMessage);
        if (sender != null) {
            message.setStringProperty(Delivery.ORIGINAL_SENDER_PROPERTY, sender);
        }
        return message;
    }

    /** A body that is not valid UTF-8 is sent as a bytes message, because decoding it would change its content. */
    private Message restoreFromBodyAndProperties(Session session) throws JMSException {
        String text = new String(requireNonNull(body), UTF_8);
        Message message;
        if (Arrays.equals(text.getBytes(UTF_8), body)) {
            message = session.createTextMessage(text);
        } else {
            BytesMessage bytes = session.createBytesMessage();
            bytes.writeBytes(body);
            message = bytes;
        }
        message.setJMSCorrelationID(correlationId);
        for (Map.Entry<String, byte[]> property : Json.readValue(
                        requireNonNull(properties), new TypeReference<Map<String, byte[]>>() {})
                .entrySet()) {
            message.setStringProperty(property.getKey(), new String(property.getValue(), UTF_8));
        }
        return message;
    }
}
