package org.novaris.notification.mail;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.CloudEvent;
import org.novaris.api.event.Notification;
import org.novaris.notification.template.Letter;
import org.novaris.platform.outbound.OutboundMessage;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.platform.trace.RequestId;
import org.novaris.platform.trace.RequestLog;

/** An e-mail whose primary key is its event's id, so an event has at most one. */
@Entity
@Table(name = "stored_mail")
public class StoredMail extends OutboundMessage {
    private static final int MAX_TEMPLATE_POLL_SECONDS = 60;

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "type")
    private String type;

    @Column(name = "policy_number")
    private String policyNumber;

    @Column(name = "recipient")
    private @Nullable String recipient;

    @Column(name = "subject")
    private String subject;

    @Column(name = "text")
    private String text;

    @Column(name = "with_document")
    private boolean hasDocument;

    @Column(name = "created_at")
    private Instant createdAt;

    @Column(name = "request_id")
    private String requestId;

    @Enumerated(EnumType.STRING)
    @Column(name = "status")
    private Notification.Status status;

    /** The recorded time of the last {@link #saveChanges}, which bounds a selection to the rows that were counted. */
    @Column(name = "changed_at")
    private Instant changedAt;

    /** Whether the last composition failed to render the template. Each write composes again before it sends. */
    @Transient
    private boolean hasTemplateError;

    StoredMail() {}

    /** {@link MailComposer} sets the recipient and the text. */
    StoredMail(CloudEvent<?> event, WriteTransaction tx) {
        this.id = Long.parseLong(event.id());
        this.type = event.type();
        this.policyNumber = event.subject().value();
        this.subject = "";
        this.text = "";
        this.hasDocument = MailEvent.isPolicyEvent(type);
        this.createdAt = tx.getWallClockTime();
        this.requestId = RequestId.getCurrent();
        this.status = Notification.Status.PENDING;
        this.dueAt = createdAt;
        this.changedAt = tx.getRecordedTime();
    }

    @Override
    public long getId() {
        return id;
    }

    @Override
    public boolean isPending() {
        return status == Notification.Status.PENDING;
    }

    @Override
    protected void markSent() {
        status = Notification.Status.SENT;
    }

    @Override
    protected void markFailed() {
        status = Notification.Status.FAILED;
    }

    @Override
    protected String getReceiverName() {
        return "mail server";
    }

    PolicyNumber getPolicyNumber() {
        return new PolicyNumber(policyNumber);
    }

    boolean hasDocument() {
        return hasDocument;
    }

    void logState(RequestLog log, Object state) {
        log.logStep(requestId, "e-mail " + id + " " + state);
    }

    @Override
    public void saveChanges(WriteTransaction tx) {
        changedAt = tx.getRecordedTime();
        tx.update(this);
    }

    /** Whether this e-mail can still be sent, and no attempt is in flight. */
    boolean isWaiting() {
        return switch (status) {
            case HELD, FAILED, NO_ADDRESS -> true;
            case PENDING -> !hasUnansweredAttempt();
            case SENT, DISCARDED, WITHDRAWN, UNKNOWN -> false;
        };
    }

    boolean isAddressedTo(PolicyNumber number, @Nullable String address) {
        return status != Notification.Status.WITHDRAWN
                && policyNumber.equals(number.value())
                && address != null
                && address.equals(recipient);
    }

    void setRecipient(PolicyNumber number, @Nullable String address) {
        if (address == null && sentAt != null) {
            markWithdrawn("The holder has no e-mail address.");
            return;
        }
        policyNumber = number.value();
        recipient = address;
        if (address == null) {
            status = Notification.Status.NO_ADDRESS;
        }
    }

    void setLetter(Letter letter) {
        if (status != Notification.Status.SENT) {
            subject = letter.subject();
            text = letter.text();
        }
    }

    /** The delay grows with the e-mail's age, so a template that stays invalid causes little load. */
    void deferForTemplateError(String templateError, Instant now) {
        hasTemplateError = true;
        error = templateError;
        long ageSeconds = Duration.between(createdAt, now).toSeconds();
        dueAt = now.plusSeconds(Math.clamp(ageSeconds / 10, 1, MAX_TEMPLATE_POLL_SECONDS));
    }

    /** Cancels the pending copy. The status returns to {@code SENT} if an earlier copy was sent. */
    void markWithdrawn(String reason) {
        status = sentAt == null ? Notification.Status.WITHDRAWN : Notification.Status.SENT;
        error = reason;
    }

    /** Returns false if this e-mail cannot be sent now. Otherwise the caller must deliver it after the commit. */
    boolean tryBeginAttempt() {
        if (!isPending() || hasTemplateError) {
            return false;
        }
        beginAttempt();
        return true;
    }

    /** Holds a pending e-mail until an operator releases it. A template error takes precedence over {@code reason}. */
    void markHeld(String reason) {
        if (isPending()) {
            status = Notification.Status.HELD;
            error = requireNonNullElse(error, reason);
        }
    }

    /** Sets the status to {@code to} and returns true, if the current status is one of {@code from}. */
    boolean tryChangeStatus(List<Notification.Status> from, Notification.Status to, Instant now) {
        if (!from.contains(status)) {
            return false;
        }
        if (status == Notification.Status.HELD) {
            error = null;
        }
        status = to;
        resetRetries(now);
        return true;
    }

    Notification toNotification() {
        String eventId = Long.toString(id);
        return new Notification(
                eventId,
                type,
                getPolicyNumber(),
                recipient,
                status,
                attemptCount,
                error,
                subject,
                text,
                hasDocument ? eventId : null,
                createdAt,
                sentAt);
    }
}
