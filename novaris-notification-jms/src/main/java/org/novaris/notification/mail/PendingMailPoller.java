package org.novaris.notification.mail;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.novaris.notification.document.DocumentService;
import org.novaris.notification.smtp.MailTransport;
import org.novaris.platform.messaging.subscription.ListenerLifecycleManager;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.platform.time.BackgroundLoop;
import org.novaris.platform.time.TaskScheduler;

/** Polls for pending e-mail that is due because it was deferred or released, or because its lease has expired. */
@Singleton
@Startup
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class PendingMailPoller {
    private static final Logger LOG = Logger.getLogger(PendingMailPoller.class.getName());
    private static final int MAX_IN_FLIGHT = 64;
    private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(10);

    /** Polling does not wait for a delivery, because one reply can take ten minutes. */
    private final Semaphore deliveryPermits = new Semaphore(MAX_IN_FLIGHT);

    @Inject
    TaskScheduler scheduler;

    @Resource
    ManagedExecutorService executor;

    @Inject
    Database database;

    @Inject
    DocumentService documents;

    @Inject
    MailSender sender;

    @Inject
    MailTransport transport;

    @Inject
    MailComposer composer;

    @Inject
    Clock clock;

    @Inject
    ListenerLifecycleManager lifecycleManager;

    private volatile @Nullable BackgroundLoop loop;

    @PostConstruct
    @TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
    void startPolling() {
        loop = scheduler.scheduleLoop("pending mail poller", Duration.ofSeconds(1), this::deliverDueMail);
    }

    @PreDestroy
    @TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
    void stopPolling() {
        scheduler.stopTasks();
        try {
            if (!deliveryPermits.tryAcquire(MAX_IN_FLIGHT, SHUTDOWN_TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
                LOG.warning("E-mail is still in flight at shutdown. It is sent again when its lease has expired.");
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean deliverDueMail() {
        sender.getLeases().renewLeases();
        int maxCount = Math.min(deliveryPermits.availablePermits(), transport.countAllowedAttempts());
        if (maxCount == 0
                || !lifecycleManager.isRunning(MailSubscription.NOTIFICATIONS)
                || database.read(tx -> findDueMail(tx, clock.instant(), 1)).isEmpty()) {
            return false;
        }
        List<StoredMail> leased = database.write(tx -> leaseDueMail(tx, maxCount));
        leased.forEach(this::startDelivery);
        // If all were withdrawn, no delivery will wake the poller for the rest.
        return leased.isEmpty();
    }

    private List<StoredMail> leaseDueMail(WriteTransaction tx, int maxCount) {
        List<StoredMail> due = findDueMail(tx, tx.getWallClockTime(), maxCount);
        for (StoredMail mail : due) {
            sender.getLeases().acquireLease(mail, tx.getWallClockTime());
            tx.update(mail);
        }
        return composer.prepareForSending(
                tx,
                due.stream()
                        .filter(mail -> !sender.getLeases().isInFlight(mail))
                        .toList());
    }

    private void startDelivery(StoredMail mail) {
        deliveryPermits.acquireUninterruptibly();
        var _ = CompletableFuture.completedFuture(mail)
                .thenComposeAsync(this::deliverMail, executor)
                .whenComplete((_, failure) -> {
                    deliveryPermits.release();
                    BackgroundLoop poller = loop;
                    if (failure != null) {
                        LOG.log(
                                Level.WARNING,
                                failure,
                                () -> "Sending e-mail " + mail.getId()
                                        + " failed. It is retried when its lease expires.");
                    } else if (poller != null && deliveryPermits.availablePermits() > MAX_IN_FLIGHT * 3 / 4) {
                        poller.wakeUp();
                    }
                });
    }

    private CompletableFuture<Boolean> deliverMail(StoredMail mail) {
        return sender.deliverMail(
                mail, mail.hasDocument() ? documents.findPdf(mail.getId()).orElseThrow() : null);
    }

    private List<StoredMail> findDueMail(ReadTransaction tx, Instant now, int maxCount) {
        return MailRepository.findDue(tx, now, sender.getLeases().calculateMaxDueTime(now), maxCount);
    }
}
