package org.novaris.intake;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Queue;
import jakarta.jms.TextMessage;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.novaris.platform.messaging.jms.CachedJmsSession;
import org.novaris.platform.time.BackgroundLoop;
import org.novaris.platform.time.ShutdownSignal;

/**
 * Receives this server's replies and completes the futures of the waiting callers. The servers share one reply queue, so
 * each gives its correlation ids a unique prefix and selects by that prefix.
 */
@ApplicationScoped
class ReplyConsumer {
    private static final Duration RECEIVE_TIMEOUT = Duration.ofMillis(500);

    /** On SIGTERM Liberty pauses intake, so only the requests that are already being processed can get a reply. */
    private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(2);

    private final String correlationPrefix = UUID.randomUUID() + ":";
    private final AtomicLong sequence = new AtomicLong();
    private final Map<String, CompletableFuture<Optional<ClaimReply>>> pendingReplies = new ConcurrentHashMap<>();

    @Resource(lookup = "jms/novaris/connectionFactory", shareable = false)
    ConnectionFactory connectionFactory;

    @Resource(lookup = IntakeSubscriptions.REPLY_QUEUE)
    Queue replyQueue;

    @Resource
    ManagedThreadFactory threadFactory;

    @Inject
    ShutdownSignal shutdownSignal;

    private CachedJmsSession<MessageConsumer> cachedSession;
    private BackgroundLoop loop;

    @PostConstruct
    void startReceiving() {
        String selector = "JMSCorrelationID LIKE '" + correlationPrefix + "%'";
        cachedSession =
                new CachedJmsSession<>(connectionFactory, session -> session.createConsumer(replyQueue, selector));
        loop = BackgroundLoop.start(threadFactory, "reply consumer", Duration.ofSeconds(1), () -> {
            cachedSession.runInSession((_, consumer) -> receiveReply(consumer));
            return true;
        });
        shutdownSignal.addListener(() -> pendingReplies.values().forEach(reply -> setTimeout(reply, SHUTDOWN_TIMEOUT)));
    }

    @PreDestroy
    void stopReceiving() {
        loop.close();
        cachedSession.close();
    }

    String generateCorrelationId() {
        return correlationPrefix + sequence.incrementAndGet();
    }

    /** The future's result is empty if no reply arrives within {@code timeout}. */
    CompletableFuture<Optional<ClaimReply>> expectReply(String correlationId, Duration timeout) {
        var reply = new CompletableFuture<Optional<ClaimReply>>();
        pendingReplies.put(correlationId, reply);
        var _ = reply.whenComplete((_, _) -> pendingReplies.remove(correlationId));
        setTimeout(reply, timeout);
        if (shutdownSignal.isReceived()) {
            setTimeout(reply, SHUTDOWN_TIMEOUT);
        }
        return reply;
    }

    int getPendingReplyCount() {
        return pendingReplies.size();
    }

    private static void setTimeout(CompletableFuture<Optional<ClaimReply>> reply, Duration timeout) {
        var _ = reply.completeOnTimeout(Optional.empty(), timeout.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Discards a reply that arrives after its timeout, because that caller reads the result from the database. */
    private void receiveReply(MessageConsumer consumer) throws JMSException {
        if (consumer.receive(RECEIVE_TIMEOUT.toMillis()) instanceof TextMessage message) {
            var reply = pendingReplies.remove(message.getJMSCorrelationID());
            if (reply != null) {
                reply.complete(Optional.of(ClaimReply.from(message)));
            }
        }
    }
}
