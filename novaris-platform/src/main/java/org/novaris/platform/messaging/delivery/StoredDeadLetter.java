package org.novaris.platform.messaging.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ops.DeadLetter;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.Row;
import org.novaris.platform.store.VersionedEntity;

/** The summary of a failed message that operators list. {@link DeadLetterMessage} holds the message itself. */
@Entity
@Table(name = "stored_dead_letter")
public class StoredDeadLetter extends VersionedEntity implements Row {
    private static final int MAX_TEXT_LENGTH = 500;
    private static final int MAX_EXCERPT_BYTES = 10_000;

    /** Matches the start of a published event. */
    private static final Pattern EVENT_ID = Pattern.compile("\\{\"specversion\":\"1\\.0\",\"id\":\"(\\d{1,18})\"");

    static final BatchLoader<StoredDeadLetter, String> BY_EVENT_ID =
            BatchLoader.createForColumn(StoredDeadLetter.class, "event_id", letter -> letter.eventId, String[]::new);

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "source")
    private String source;

    @Column(name = "message_id")
    private String messageId;

    /** Empty unless the message is an event. */
    @Column(name = "event_id")
    private String eventId;

    @Column(name = "cause")
    private String cause;

    @Column(name = "attempts")
    private int attempts;

    @Column(name = "excerpt")
    private String excerpt;

    @Column(name = "failed_at")
    private Instant failedAt;

    @Enumerated(EnumType.STRING)
    @Column(name = "status")
    private DeadLetter.Status status;

    @Column(name = "resolved_by")
    private @Nullable String resolvedBy;

    @Column(name = "resolved_at")
    private @Nullable Instant resolvedAt;

    StoredDeadLetter() {}

    StoredDeadLetter(long id, String source, Delivery delivery, String cause, Instant now) {
        byte[] body = requireNonNullElse(delivery.decodedBody(), new byte[0]);
        this.id = id;
        this.source = source;
        this.messageId = sanitizeText(delivery.messageId());
        this.cause = sanitizeText(cause);
        this.attempts = delivery.attemptCount();
        this.excerpt = new String(body, 0, Math.min(body.length, MAX_EXCERPT_BYTES), UTF_8).replace('\0', '\uFFFD');
        Matcher event = EVENT_ID.matcher(excerpt);
        this.eventId = event.lookingAt() ? event.group(1) : "";
        this.failedAt = now;
        this.status = DeadLetter.Status.WAITING;
    }

    /** Truncates {@code text} and replaces the characters that a database can reject, because senders control it. */
    static String sanitizeText(String text) {
        return text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH))
                .replaceAll("[\\p{Cc}\\p{Cs}]", " ")
                .strip();
    }

    @Override
    public long getId() {
        return id;
    }

    String getSource() {
        return source;
    }

    /** Returns false if a concurrent request has already replayed or discarded this dead letter. */
    boolean markResolved(DeadLetter.Status newStatus, String account, Instant now) {
        if (status != DeadLetter.Status.WAITING) {
            return false;
        }
        status = newStatus;
        resolvedBy = account;
        resolvedAt = now;
        return true;
    }

    DeadLetter toDeadLetter() {
        return new DeadLetter(
                Long.toString(id), source, cause, attempts, excerpt, status, failedAt, resolvedBy, resolvedAt);
    }
}
