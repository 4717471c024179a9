package org.novaris.platform.messaging.delivery;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.novaris.api.ops.DeadLetter;
import org.novaris.platform.messaging.jms.AsyncMessageSender;
import org.novaris.platform.messaging.subscription.Subscription;
import org.novaris.platform.messaging.subscription.SubscriptionRegistry;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;

/** Sends dead letters back to the queues on which they failed. */
@ApplicationScoped
public class DeadLetterSender {
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(8);

    @Resource(lookup = "jms/novaris/connectionFactory", shareable = false)
    ConnectionFactory connectionFactory;

    @Resource
    ManagedExecutorService executor;

    @Inject
    SubscriptionRegistry registry;

    @Inject
    DeadLetterSources sources;

    @Inject
    Database database;

    /** Sends the built-in subscribers' dead letters that were replayed at or after {@code since} again. */
    public void resendReplayedSince(Instant since) {
        List<String> subscriberNames =
                registry.listSubscriptions().stream().map(Subscription::name).toList();
        Paging.FIRST_PAGE
                .streamPages(paging ->
                        database.read(tx -> paging.fetchPage(pageRequest -> tx.getRepository(DeadLetterRepository.class)
                                .findResolvedSince(DeadLetter.Status.REPLAYED, since, subscriberNames, pageRequest))))
                .forEach(letters -> sendDeadLetters(letters, _ -> {}));
    }

    /**
     * Sends those {@code letters} whose source has a queue; sending to a topic would reach every subscriber. It sends on
     * another thread, because a failover connection blocks without a timeout while the broker is unavailable.
     *
     * @param onSent is called on that thread with the id of each dead letter that the broker has accepted
     */
    void sendDeadLetters(List<StoredDeadLetter> letters, Consumer<Long> onSent) {
        var completion = new CompletableFuture<Boolean>();
        executor.execute(() -> {
            try (Connection connection = connectionFactory.createConnection();
                    Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
                    MessageProducer producer = session.createProducer(null)) {
                for (StoredDeadLetter letter : letters) {
                    Optional<String> queueName = sources.findQueueName(letter.getSource());
                    if (queueName.isPresent() && !completion.isDone()) {
                        Message message = restoreMessage(session, letter);
                        producer.setPriority(message.getJMSPriority());
                        producer.send(session.createQueue(queueName.get()), message);
                        onSent.accept(letter.getId());
                    }
                }
                completion.complete(true);
            } catch (JMSException | RuntimeException e) {
                completion.completeExceptionally(e);
            }
        });
        try {
            completion.orTimeout(SEND_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure
                    ? failure
                    : AsyncMessageSender.createBrokerUnavailableError();
        }
    }

    private Message restoreMessage(Session session, StoredDeadLetter letter) throws JMSException {
        Message message = database.read(tx -> tx.findById(DeadLetterMessage.class, letter.getId()))
                .orElseThrow()
                .restoreMessage(session);
        // Sending assigns a new JMSMessageID, but the requester correlates the reply with the original one.
        if (message.getJMSCorrelationID() == null
                && registry.findByName(letter.getSource())
                        .filter(Subscription::isRequestReply)
                        .isPresent()) {
            message.setJMSCorrelationID(message.getJMSMessageID());
        }
        return message;
    }
}
