package org.novaris.notification.mail;

import jakarta.data.Limit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.event.Notification;
import org.novaris.common.account.Role;
import org.novaris.notification.smtp.MailTransport;
import org.novaris.notification.template.TemplateCatalog;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.store.Database;

/** Reports why e-mail is not sent, and resends an e-mail on request. */
@ApplicationScoped
public class MailSupportService {
    /** Bounds the cost of counting on a server that has accumulated much held mail. */
    public static final int MAX_COUNT = 1000;

    private static final List<Notification.Status> RESENDABLE =
            List.of(Notification.Status.SENT, Notification.Status.FAILED, Notification.Status.NO_ADDRESS);

    @Inject
    Database database;

    @Inject
    Idempotency idempotency;

    @Inject
    MailTransport transport;

    @Inject
    MailComposer composer;

    @Inject
    TemplateCatalog templateCatalog;

    public int countMailUpToLimit(Caller caller, Notification.Status status) {
        caller.requireAnyRole(Role.OPERATOR);
        return database.read(
                        tx -> tx.getRepository(MailListRepository.class).findIdsByStatus(status, Limit.of(MAX_COUNT)))
                .size();
    }

    /** Returns the errors that delay mail on this server: the sending error, and one for each invalid template. */
    public List<String> listErrors(Caller caller) {
        return Stream.concat(findSendingError(caller).stream(), templateCatalog.getTemplates().listErrors().stream())
                .toList();
    }

    /** See {@link MailTransport#findSendingError}. */
    public Optional<String> findSendingError(Caller caller) {
        caller.requireAnyRole(Role.OPERATOR);
        return transport.findSendingError();
    }

    /** Queues an e-mail for its addressee's current address. Held mail needs {@link MailService#releaseMail}. */
    public Notification resendMail(Caller caller, long eventId) {
        caller.requireAnyRole(Role.UNDERWRITER, Role.ADJUSTER, Role.SUPERVISOR, Role.OPERATOR);
        transport.requireConfiguration();
        return idempotency.executeIdempotently(caller, Notification.class, tx -> {
            StoredMail mail = tx.findById(StoredMail.class, eventId)
                    .orElseThrow(() -> Refusal.ofNotFound("e-mail for event " + eventId));
            if (!mail.tryChangeStatus(RESENDABLE, Notification.Status.PENDING, tx.getWallClockTime())) {
                throw new Refusal(
                        ProblemType.WRONG_MAIL_STATUS,
                        "This e-mail is %s. Only one that is SENT, FAILED or NO_ADDRESS can be sent again."
                                .formatted(mail.toNotification().status()));
            }
            composer.recomposeMail(tx, mail);
            Notification composed = mail.toNotification();
            if (!mail.isPending()) {
                throw new Refusal(
                        ProblemType.WRONG_MAIL_STATUS,
                        "This e-mail cannot be sent. "
                                + (composed.status() == Notification.Status.NO_ADDRESS
                                        ? "Policy %s has no holder with an e-mail address for it."
                                                .formatted(composed.policyNumber())
                                        : composed.error()));
            }
            mail.saveChanges(tx);
            return composed;
        });
    }

    public static boolean canResend(Notification mail) {
        return RESENDABLE.contains(mail.status());
    }
}
