package org.novaris.platform.outbound;

import jakarta.persistence.Column;
import jakarta.persistence.MappedSuperclass;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.outbound.DeliveryAttempt.Result;
import org.novaris.platform.store.Row;
import org.novaris.platform.store.VersionedEntity;
import org.novaris.platform.store.WriteTransaction;

/** The delivery state of a stored message: its lease, its attempts and its retry time. A subclass stores the status. */
@MappedSuperclass
public abstract class OutboundMessage extends VersionedEntity implements Row {
    /** Each unanswered attempt can deliver a copy, so this limit is reached long before the retry period ends. */
    private static final int MAX_UNANSWERED_ATTEMPTS = 5;

    /** Longer than an outage's backoff, so that one message that causes such a reply cannot block the others. */
    private static final Duration MAX_SENDER_REJECTION_DELAY = Duration.ofSeconds(32);

    /** The end of the lease or of the retry delay, after which any server may send a pending message. */
    @Column(name = "due_at")
    protected Instant dueAt;

    @Column(name = "attempts")
    protected int attemptCount;

    /** Counts the deferred and unanswered attempts since the message was queued, but not those during an outage. */
    @Column(name = "deferral_count")
    private int deferralCount;

    /** Counts the attempts that are in flight, or that ended without a reply. */
    @Column(name = "unanswered_attempts")
    private int unansweredCount;

    @Column(name = "error")
    protected @Nullable String error;

    @Column(name = "sent_at")
    protected @Nullable Instant sentAt;

    /** Whether the message is queued for delivery. */
    public abstract boolean isPending();

    /** Updates the message's row in {@code tx}. */
    public abstract void saveChanges(WriteTransaction tx);

    protected abstract void markSent();

    protected abstract void markFailed();

    /** Returns the name of the receiver for error messages, such as "mail server". */
    protected abstract String getReceiverName();

    public boolean hasUnansweredAttempt() {
        return unansweredCount > 0;
    }

    /** Whether the receiver has, or may have, a copy. */
    public boolean mayHaveArrived() {
        return sentAt != null || hasUnansweredAttempt();
    }

    /** Counts an attempt as unanswered until its result is recorded, so that a crash leaves it unanswered. */
    protected void beginAttempt() {
        unansweredCount++;
    }

    /** Makes the message due at {@code now}, with a new retry period. */
    protected void resetRetries(Instant now) {
        deferralCount = 0;
        dueAt = now;
    }

    void recordAttempt(DeliveryAttempt attempt, Instant now) {
        attemptCount += attempt.result() == Result.SKIPPED ? 0 : 1;
        error = attempt.detail();
        if (attempt.result() != Result.UNANSWERED) {
            unansweredCount = Math.max(0, unansweredCount - 1);
        }
        switch (attempt.result()) {
            case ACCEPTED -> {
                markSent();
                sentAt = now;
            }
            case REJECTED -> markFailed();
            case DEFERRED, UNANSWERED -> recordDeferral(attempt, now);
            case SENDER_REJECTED ->
                dueAt = now.plus(
                        Collections.min(List.of(RetrySchedule.getDelay(attemptCount), MAX_SENDER_REJECTION_DELAY)));
            case UNREACHABLE, SKIPPED -> dueAt = now;
        }
    }

    private void recordDeferral(DeliveryAttempt attempt, Instant now) {
        deferralCount++;
        if (attempt.result() == Result.UNANSWERED && unansweredCount >= MAX_UNANSWERED_ATTEMPTS) {
            markFailed();
            error = "The %s did not reply to %d attempts, and may have delivered them. Last failure: %s"
                    .formatted(getReceiverName(), unansweredCount, attempt.detail());
        } else if (RetrySchedule.isExhausted(deferralCount)) {
            markFailed();
            error = "The %s deferred it for %d days. Last failure: %s"
                    .formatted(getReceiverName(), RetrySchedule.RETRY_PERIOD.toDays(), attempt.detail());
        } else {
            dueAt = now.plus(RetrySchedule.getDelay(deferralCount));
        }
    }
}
