package org.novaris.platform.messaging.jms;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.MessageProducer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.platform.time.BackgroundLoop;

/**
 * Sends requests and replies on a background thread, so that the calling thread never blocks on the broker. Messages are
 * non-persistent and outside any transaction, so use it only for messages that can be sent again if they are lost.
 */
@ApplicationScoped
public class AsyncMessageSender {
    private record PendingSend(
            CachedJmsSession.SessionCallback<MessageProducer> callback, CompletableFuture<Boolean> sent) {}

    private final ConcurrentLinkedQueue<PendingSend> pendingSends = new ConcurrentLinkedQueue<>();

    @Resource(lookup = "jms/novaris/connectionFactory", shareable = false)
    ConnectionFactory connectionFactory;

    @Resource
    ManagedThreadFactory threadFactory;

    private CachedJmsSession<MessageProducer> cachedSession;
    private BackgroundLoop loop;

    @PostConstruct
    void startSending() {
        cachedSession = new CachedJmsSession<>(connectionFactory, session -> {
            MessageProducer producer = session.createProducer(null);
            producer.setDeliveryMode(DeliveryMode.NON_PERSISTENT);
            return producer;
        });
        loop = BackgroundLoop.start(threadFactory, "message sender", Duration.ofMinutes(1), this::sendNextMessage);
    }

    @PreDestroy
    void stopSending() {
        loop.close();
        cachedSession.close();
    }

    public static Refusal createBrokerUnavailableError() {
        return new Refusal(
                ProblemType.BROKER_UNAVAILABLE,
                "The message broker is not available. Send the same request again later.");
    }

    /**
     * Queues {@code callback}, which creates a message and sends it with a producer that has no default destination. The
     * result is true if the send succeeded. Completing the result before {@code callback} has run cancels the send.
     */
    public CompletableFuture<Boolean> sendAsync(CachedJmsSession.SessionCallback<MessageProducer> callback) {
        var pendingSend = new PendingSend(callback, new CompletableFuture<>());
        // Cancelled sends must not accumulate while the sender thread is blocked on an unavailable broker.
        PendingSend oldest = pendingSends.peek();
        if (oldest != null && oldest.sent().isDone()) {
            pendingSends.removeIf(other -> other.sent().isDone());
        }
        pendingSends.add(pendingSend);
        loop.wakeUp();
        return pendingSend.sent();
    }

    private boolean sendNextMessage() throws JMSException {
        PendingSend next = pendingSends.poll();
        if (next == null) {
            return false;
        }
        try {
            if (!next.sent().isDone()) {
                cachedSession.runInSession(next.callback());
                next.sent().complete(true);
            }
            return true;
        } catch (JMSException | RuntimeException e) {
            for (PendingSend failed = next; failed != null; failed = pendingSends.poll()) {
                failed.sent().complete(false);
            }
            throw e;
        }
    }
}
