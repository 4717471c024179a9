package org.novaris.platform.outbound;

import org.jspecify.annotations.Nullable;

/** The result of one attempt to deliver a message. {@code detail} is the receiver's reply or the cause of the failure. */
public record DeliveryAttempt(Result result, @Nullable String detail) {
    public enum Result {
        ACCEPTED,
        /** The receiver rejected this message permanently. */
        REJECTED,
        /** The receiver did not accept this message, and it should be retried. */
        DEFERRED,
        /** The content was sent and no reply arrived, so the receiver may have accepted it. */
        UNANSWERED,
        /** The reply rejects the sender, the login or the sending volume, so it applies to every message. */
        SENDER_REJECTED,
        /** Connecting or authenticating failed. */
        UNREACHABLE,
        /** A backoff, the rate limit or a full connection pool prevented the attempt. */
        SKIPPED
    }

    public DeliveryAttempt {
        detail = detail == null ? null : detail.replaceAll("\\p{Cc}+", " ").strip();
    }
}
