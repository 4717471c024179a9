package org.novaris.notification.smtp;

import static java.util.Objects.requireNonNull;

import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.outbound.DeliveryAttempt;

/** One SMTP connection, for one thread at a time. */
final class SmtpConnection implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(SmtpConnection.class.getName());

    /** RFC 5321, section 4.5.3.2.6. A client that disconnects earlier and retries causes duplicates. */
    private static final Duration CONTENT_REPLY_TIMEOUT = Duration.ofMinutes(10);

    private static final Duration UNCHECKED_IDLE_TIME = Duration.ofSeconds(1);

    private final Transport transport;
    private final Socket socket;
    private long lastUsedNanos = System.nanoTime();
    private boolean isContentSent;

    private SmtpConnection(Transport transport, Socket socket) {
        this.transport = transport;
        this.socket = socket;
    }

    static SmtpConnection create(Session session, @Nullable SmtpLogin login) throws MessagingException {
        Transport transport = session.getTransport("smtp");
        var socket = new AtomicReference<Socket>();
        return ScopedValue.where(TcpNoDelaySocketFactory.CREATED_SOCKET, socket).call(() -> {
            if (login == null) {
                transport.connect();
            } else {
                login.connectTransport(transport);
            }
            return new SmtpConnection(transport, requireNonNull(socket.get()));
        });
    }

    /** A mail server closes idle connections, so one that has been idle is checked with NOOP. */
    boolean isUsable() {
        return System.nanoTime() - lastUsedNanos < UNCHECKED_IDLE_TIME.toNanos() || transport.isConnected();
    }

    /** The connection can be reused only if the result is {@code ACCEPTED}. */
    DeliveryAttempt sendMessage(OutgoingMessage message) {
        isContentSent = false;
        try {
            int commandTimeoutMillis = socket.getSoTimeout();
            // Jakarta Mail has one timeout for all replies. The next reply after the content is that to the final dot.
            message.setContentListener(() -> {
                socket.setSoTimeout(Math.max(commandTimeoutMillis, (int) CONTENT_REPLY_TIMEOUT.toMillis()));
                isContentSent = true;
            });
            transport.sendMessage(message, message.getAllRecipients());
            restoreTimeout(commandTimeoutMillis);
            lastUsedNanos = System.nanoTime();
            return new DeliveryAttempt(DeliveryAttempt.Result.ACCEPTED, null);
        } catch (MessagingException e) {
            return SmtpFailureClassifier.classifyFailure(e, isContentSent);
        } catch (SocketException e) {
            return new DeliveryAttempt(DeliveryAttempt.Result.DEFERRED, e.getMessage());
        }
    }

    private void restoreTimeout(int timeoutMillis) {
        try {
            socket.setSoTimeout(timeoutMillis);
        } catch (SocketException e) {
            LOG.log(Level.FINE, "The SMTP socket was closed after the e-mail was accepted.", e);
        }
    }

    @Override
    public void close() {
        try {
            transport.close();
        } catch (MessagingException e) {
            LOG.log(Level.FINE, "QUIT failed on a broken SMTP connection.", e);
        }
    }
}
