package org.novaris.notification.mail;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.event.HistoryItem;
import org.novaris.api.event.Notification;
import org.novaris.api.ops.Count;
import org.novaris.api.ops.MailSelection;
import org.novaris.common.account.Role;
import org.novaris.notification.smtp.MailTransport;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.request.RequestValidator;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;

/** Lists the stored e-mails, and releases or discards those that are held or have failed. */
@ApplicationScoped
public class MailService {
    private static final List<Notification.Status> HELD_OR_FAILED =
            List.of(Notification.Status.HELD, Notification.Status.FAILED);

    /** The statuses that a selection can name. */
    public static final List<Notification.Status> SELECTABLE =
            List.of(Notification.Status.HELD, Notification.Status.FAILED, Notification.Status.NO_ADDRESS);

    /**
     * The number of e-mails with one status.
     *
     * @param until selects exactly the counted e-mails in a {@link MailSelection}; null if there are none
     */
    public record MailCount(Long count, @Nullable Instant until) {}

    @Inject
    Database database;

    @Inject
    Idempotency idempotency;

    @Inject
    RequestValidator validator;

    @Inject
    MailTransport transport;

    /** Returns the e-mails about policy {@code number} and its claims, in event order. */
    public Page<Notification> listPolicyMail(Caller caller, PolicyNumber number, Paging paging) {
        caller.requireAnyRole(Role.UNDERWRITER, Role.ADJUSTER, Role.SUPERVISOR);
        return database.read(tx -> paging.fetchPage(pageRequest ->
                        tx.getRepository(MailListRepository.class).findByPolicy(number.value(), pageRequest)))
                .map(StoredMail::toNotification);
    }

    /** Returns {@code history} with each event's e-mail attached. */
    public Page<HistoryItem> addMailToHistory(Page<HistoryItem> history) {
        Map<String, Notification> mail = database
                .read(tx -> MailRepository.findByEventIds(
                        tx, history.items().stream().map(item -> Long.valueOf(item.eventId()))))
                .stream()
                .map(StoredMail::toNotification)
                .collect(Collectors.toMap(Notification::eventId, notification -> notification));
        return history.map(item -> item.withNotification(mail.get(item.eventId())));
    }

    /** Returns the e-mails with {@code status}, or all if it is null, newest first. */
    public Page<Notification> listMail(Caller caller, Notification.@Nullable Status status, Paging paging) {
        caller.requireAnyRole(Role.OPERATOR);
        return database.read(tx -> tx.getRepository(MailListRepository.class).findNewestFirst(status, paging))
                .map(StoredMail::toNotification);
    }

    /** Returns the number of e-mails for each of the statuses {@code PENDING}, {@code HELD} and {@code FAILED}. */
    public Map<Notification.Status, Long> countUnsentMail(Caller caller) {
        caller.requireAnyRole(Role.OPERATOR);
        return database.read(tx -> Stream.concat(Stream.of(Notification.Status.PENDING), HELD_OR_FAILED.stream())
                .collect(Collectors.toMap(
                        status -> status,
                        status -> tx.getRepository(MailListRepository.class).countByStatus(status))));
    }

    public MailCount countMail(Caller caller, Notification.Status status) {
        caller.requireAnyRole(Role.OPERATOR);

        return database.read(tx -> {
            tx.extendNetworkTimeout();
            return tx.getRepository(MailListRepository.class).summarizeByStatus(status);
        });
    }

    public Count releaseMail(Caller caller, MailSelection selection) {
        validateSelection(caller, selection);
        transport.requireConfiguration();
        return changeStatus(caller, selection, Notification.Status.PENDING);
    }

    public Count discardMail(Caller caller, MailSelection selection) {
        validateSelection(caller, selection);
        return changeStatus(caller, selection, Notification.Status.DISCARDED);
    }

    private void validateSelection(Caller caller, MailSelection selection) {
        caller.requireAnyRole(Role.OPERATOR);
        validator.validateRequest(selection);
        if (selection.eventIds() == null && selection.since() == null && selection.status() == null) {
            throw Refusal.ofInvalidField("eventIds", "or since or status is required");
        }
        if (selection.status() != null && !SELECTABLE.contains(selection.status())) {
            throw Refusal.ofInvalidField("status", "must be one of " + SELECTABLE);
        }
    }

    private Count changeStatus(Caller caller, MailSelection selection, Notification.Status status) {
        List<Notification.Status> from = selection.status() != null
                ? List.of(selection.status())
                : selection.eventIds() != null ? SELECTABLE : HELD_OR_FAILED;

        return idempotency.executeResumableWork(
                caller,
                Count.class,
                () -> new Count(database.updateInChunks(
                        StoredMail.class,
                        database.read(tx -> {
                            tx.extendNetworkTimeout();
                            return tx.getRepository(MailListRepository.class).findSelectedIds(from, selection);
                        }),
                        (mail, now) -> mail.tryChangeStatus(from, status, now))));
    }
}
