package org.novaris.api.event;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;

/**
 * The e-mail that was generated for an event, with its delivery status.
 *
 * @param error the last SMTP error, the template error, or the reason for the withdrawal
 * @param documentId the id of the attached document
 */
public record Notification(
        String eventId,
        String type,
        PolicyNumber policyNumber,
        @Nullable String recipient,
        Status status,
        int attempts,
        @Nullable String error,
        String subject,
        String text,
        @Nullable String documentId,
        Instant createdAt,
        @Nullable Instant sentAt) {

    @Schema(name = "Notification.Status")
    public enum Status {
        PENDING,
        SENT,
        /** No mail server was configured. The e-mail is sent only after an operator releases it. */
        HELD,
        /** The mail server rejected the e-mail permanently. */
        FAILED,
        NO_ADDRESS,
        DISCARDED,
        /** A later change invalidated the e-mail's content before it was sent. */
        WITHDRAWN,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }
}
