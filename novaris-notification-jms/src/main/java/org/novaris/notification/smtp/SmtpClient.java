package org.novaris.notification.smtp;

import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.util.StreamProvider;
import java.time.Duration;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.outbound.DeliveryAttempt;
import org.novaris.platform.outbound.DeliveryAttempt.Result;
import org.novaris.platform.outbound.RateLimiter;

/** A pool of SMTP connections. During an outage, attempts are skipped until an exponential backoff has elapsed. */
final class SmtpClient implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(SmtpClient.class.getName());
    private static final int IMPLICIT_TLS_PORT = 465;

    private static final Duration POOL_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration MIN_BACKOFF = Duration.ofMillis(500);
    private static final Duration MAX_BACKOFF = Duration.ofSeconds(15);

    private record Outage(long retryNanos, Duration backoff, DeliveryAttempt cause) {
        boolean isBackingOff() {
            return retryNanos - System.nanoTime() > 0;
        }

        String describeCause() {
            return (cause.result() == Result.UNREACHABLE
                            ? "Connecting or signing in to the mail server fails, so mail waits: "
                            : "The mail server rejects the sender, the login or the sending volume, so mail waits: ")
                    + cause.detail();
        }
    }

    private final Deque<SmtpConnection> idleConnections = new ConcurrentLinkedDeque<>();
    private final ScheduledThreadPoolExecutor writeTimeouts = new ScheduledThreadPoolExecutor(1);
    private final SmtpSettings settings;
    private final Semaphore connectionPermits;
    private final RateLimiter rateLimiter;
    private final Session session;
    private volatile @Nullable Outage outage;

    SmtpClient(SmtpSettings settings) {
        this.settings = settings;
        // Each write schedules a timeout. While an earlier task is always due, scheduling it wakes no thread.
        writeTimeouts.setRemoveOnCancelPolicy(true);
        var _ = writeTimeouts.scheduleAtFixedRate(() -> {}, 1, 1, TimeUnit.SECONDS);
        Properties properties = createProperties(settings);
        properties.put("mail.smtp.executor.writetimeout", writeTimeouts);
        this.session = Session.getInstance(properties);
        // Otherwise Jakarta Mail searches the class path for its own implementation for each part of each e-mail.
        System.setProperty(
                StreamProvider.class.getName(),
                session.getStreamProvider().getClass().getName());
        this.connectionPermits = new Semaphore(settings.connectionCount());
        this.rateLimiter = new RateLimiter(settings.messagesPerMinute(), System::nanoTime);
    }

    private static Properties createProperties(SmtpSettings settings) {
        var properties = new Properties();
        properties.put("mail.smtp.host", settings.host());
        properties.put("mail.smtp.port", settings.port());
        for (String name : List.of("connectiontimeout", "timeout", "writetimeout")) {
            properties.put("mail.smtp." + name, Long.toString(settings.timeout().toMillis()));
        }
        properties.put("mail.smtp.auth", settings.login() != null);
        if (settings.login() instanceof OAuthLogin) {
            properties.put("mail.smtp.auth.mechanisms", "XOAUTH2");
        }
        properties.put("mail.smtp.quitwait", false);
        properties.put("mail.smtp.socketFactory", new TcpNoDelaySocketFactory());
        properties.put("mail.smtp.socketFactory.fallback", false);
        properties.put("mail.smtp.ssl.checkserveridentity", true);
        if (settings.port() == IMPLICIT_TLS_PORT) {
            properties.put("mail.smtp.ssl.enable", true);
        } else if (SmtpSettings.isLoopback(settings.host())) {
            // On loopback, plain text is allowed, and the relay's usually self-signed certificate is not verified.
            properties.put("mail.smtp.starttls.enable", true);
            properties.put("mail.smtp.ssl.trust", "*");
            properties.put("mail.smtp.ssl.checkserveridentity", false);
        } else {
            properties.put("mail.smtp.starttls.required", true);
        }
        return properties;
    }

    Session getSession() {
        return session;
    }

    /** Describes the outage, from its first failure until an e-mail is accepted or is rejected individually. */
    Optional<String> findOutage() {
        return Optional.ofNullable(outage).map(Outage::describeCause);
    }

    /** Returns the number of e-mails that the backoff and the rate limit allow now. */
    int countAllowedAttempts() {
        Outage current = outage;
        return current != null && current.isBackingOff() ? 0 : rateLimiter.countAvailablePermits();
    }

    DeliveryAttempt sendMessage(OutgoingMessage message) {
        try {
            if (!connectionPermits.tryAcquire(POOL_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)) {
                return new DeliveryAttempt(Result.SKIPPED, "Every connection to the mail server is busy.");
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return new DeliveryAttempt(Result.SKIPPED, null);
        }
        try {
            Outage current = outage;
            if (current != null && current.isBackingOff()) {
                return new DeliveryAttempt(Result.SKIPPED, current.cause().detail());
            }
            if (!rateLimiter.tryAcquire()) {
                return new DeliveryAttempt(
                        Result.SKIPPED,
                        "The limit NOVARIS_SMTP_MESSAGES_PER_MINUTE=%s is reached."
                                .formatted(settings.messagesPerMinute()));
            }
            DeliveryAttempt attempt = sendOverPooledConnection(message);
            updateOutage(attempt);
            return attempt;
        } finally {
            connectionPermits.release();
        }
    }

    private DeliveryAttempt sendOverPooledConnection(OutgoingMessage message) {
        SmtpConnection connection;
        try {
            connection = borrowConnection();
        } catch (MessagingException e) {
            return new DeliveryAttempt(Result.UNREACHABLE, SmtpFailureClassifier.getRootCauseMessage(e));
        }
        DeliveryAttempt attempt = connection.sendMessage(message);
        if (attempt.result() == Result.ACCEPTED) {
            idleConnections.push(connection);
        } else {
            connection.close();
        }
        return attempt;
    }

    private SmtpConnection borrowConnection() throws MessagingException {
        for (var connection = idleConnections.poll(); connection != null; connection = idleConnections.poll()) {
            if (connection.isUsable()) {
                return connection;
            }
        }
        return SmtpConnection.create(session, settings.login());
    }

    private synchronized void updateOutage(DeliveryAttempt attempt) {
        Outage previous = outage;
        if (attempt.result() == Result.UNREACHABLE || attempt.result() == Result.SENDER_REJECTED) {
            if (previous != null && previous.isBackingOff()) {
                return;
            }
            Duration backoff = previous == null
                    ? MIN_BACKOFF
                    : Collections.min(List.of(previous.backoff().multipliedBy(2), MAX_BACKOFF));
            var next = new Outage(System.nanoTime() + backoff.toNanos(), backoff, attempt);
            outage = next;
            if (previous == null || previous.cause().result() != attempt.result()) {
                LOG.warning(next::describeCause);
            }
        } else if (previous != null) {
            outage = null;
            LOG.info("The mail server's outage has ended.");
        }
    }

    @Override
    public void close() {
        idleConnections.forEach(SmtpConnection::close);
        writeTimeouts.shutdown();
    }
}
