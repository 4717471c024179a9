package org.novaris.notification.mail;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.novaris.notification.smtp.MailTransport;
import org.novaris.platform.outbound.DeliveryAttempt;
import org.novaris.platform.outbound.LeasedDelivery;
import org.novaris.platform.store.Database;
import org.novaris.platform.trace.RequestLog;

/** Sends stored e-mails through the mail transport, each under a lease. */
@ApplicationScoped
class MailSender {
    private static final int MIN_LEASE_SECONDS = 5;

    @Inject
    Database database;

    @Inject
    MailTransport transport;

    @Inject
    RequestLog log;

    private LeasedDelivery<StoredMail> leases;

    @PostConstruct
    void createLeases() {
        long leaseSeconds = Math.max(MIN_LEASE_SECONDS, transport.getTimeout().toSeconds() * 3 / 2);
        leases = new LeasedDelivery<>(database, MailRepository.BY_ID, Duration.ofSeconds(leaseSeconds));
    }

    LeasedDelivery<StoredMail> getLeases() {
        return leases;
    }

    /** Blocks until the mail server replies. The returned future completes when the attempt has been recorded. */
    CompletableFuture<Boolean> deliverMail(StoredMail mail, byte @Nullable [] pdf) {
        return leases.deliverMessage(mail.getId(), () -> {
            DeliveryAttempt attempt = transport.sendMail(mail.toNotification(), pdf);
            mail.logState(log, attempt.result());
            return attempt;
        });
    }
}
