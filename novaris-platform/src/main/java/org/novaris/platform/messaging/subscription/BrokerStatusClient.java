package org.novaris.platform.messaging.subscription;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Queue;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.platform.messaging.jms.CachedJmsSession;
import org.novaris.platform.time.BackgroundLoop;

/** Polls the {@link BrokerStatus} on a background thread, because a JMS call to an unavailable broker can block. */
@ApplicationScoped
class BrokerStatusClient {
    private static final String REQUEST_QUEUE = "jms/novaris/surveyQueue";
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(2);
    private static final Duration REPLY_TIMEOUT = Duration.ofSeconds(4);
    private static final Duration MAX_STATUS_AGE = Duration.ofSeconds(12);

    private record Requestor(MessageProducer producer, Queue replyQueue, MessageConsumer replyConsumer) {}

    @Resource(lookup = "jms/novaris/connectionFactory", shareable = false)
    ConnectionFactory connectionFactory;

    @Resource(lookup = REQUEST_QUEUE)
    Queue requestQueue;

    @Resource
    ManagedThreadFactory threadFactory;

    private volatile CompletableFuture<Optional<BrokerStatus>> nextPollResult = new CompletableFuture<>();
    private CachedJmsSession<Requestor> cachedSession;
    private BackgroundLoop loop;
    private volatile @Nullable BrokerStatus latestStatus;
    private volatile long lastReplyNanos = System.nanoTime();

    @PostConstruct
    void startPolling() {
        cachedSession = new CachedJmsSession<>(connectionFactory, session -> {
            Queue replyQueue = session.createTemporaryQueue();
            return new Requestor(session.createProducer(requestQueue), replyQueue, session.createConsumer(replyQueue));
        });
        loop = BackgroundLoop.start(threadFactory, "broker status poller", POLL_INTERVAL, this::pollBroker);
    }

    @PreDestroy
    void stopPolling() {
        loop.close();
        cachedSession.close();
    }

    /** {@link #MAX_STATUS_AGE} tolerates a missed reply, as on an overloaded machine or during a failover. */
    boolean isStatusExpired() {
        return System.nanoTime() - lastReplyNanos > MAX_STATUS_AGE.toNanos();
    }

    Optional<BrokerStatus> getLatestStatus() {
        return isStatusExpired() ? Optional.empty() : Optional.ofNullable(latestStatus);
    }

    /** Returns the reply to a request that is sent after this call began; empty after {@link #REPLY_TIMEOUT}. */
    Optional<BrokerStatus> fetchStatus() {
        var result = nextPollResult.copy();
        loop.wakeUp();
        return result.completeOnTimeout(Optional.empty(), REPLY_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private boolean pollBroker() throws JMSException {
        var result = nextPollResult;
        nextPollResult = new CompletableFuture<>();
        try {
            cachedSession.runInSession(this::requestStatus);
            result.complete(getLatestStatus());
        } finally {
            result.complete(Optional.empty());
        }
        return false;
    }

    private void requestStatus(Session session, Requestor requestor) throws JMSException {
        Message request = session.createMessage();
        request.setJMSReplyTo(requestor.replyQueue());
        long timeoutMillis = REPLY_TIMEOUT.toMillis();
        requestor.producer().send(request, DeliveryMode.NON_PERSISTENT, Message.DEFAULT_PRIORITY, timeoutMillis);
        if (!(requestor.replyConsumer().receive(timeoutMillis) instanceof TextMessage reply)) {
            // The exception also deletes the temporary queue, so a late reply cannot match the next request.
            throw new JMSException(
                    "No reply on %s within the timeout of %d ms.".formatted(REQUEST_QUEUE, timeoutMillis));
        }
        lastReplyNanos = System.nanoTime();
        latestStatus = Json.readValue(reply.getText(), BrokerStatus.class);
    }
}
