package org.novaris.platform.messaging.delivery;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.api.Refusal;
import org.novaris.api.event.CloudEvent;
import org.novaris.platform.messaging.subscription.Subscription;
import org.novaris.platform.trace.RequestId;
import org.novaris.platform.trace.RequestLog;
import tools.jackson.core.type.TypeReference;

/**
 * Calls a listener's handler and decides what its failure means. The container's transaction covers only the message, so
 * a rollback causes a redelivery with the backoff that {@code server.xml} configures.
 */
@ApplicationScoped
public class MessageDispatcher {
    private static final Logger LOG = Logger.getLogger(MessageDispatcher.class.getName());
    private static final int MAX_ATTEMPTS = 5;

    @Resource
    TransactionSynchronizationRegistry transaction;

    @Inject
    DeadLetterService deadLetters;

    @Inject
    DeadLetterSources deadLetterSources;

    @Inject
    RequestLog requestLog;

    @Inject
    @ConfigProperty(name = "novaris.broker.user")
    String serverAccount;

    /** Like {@link #dispatchMessage}, but passes {@code handler} the event that {@code message} contains. */
    public <T> void dispatchEvent(
            Subscription subscription,
            Message message,
            TypeReference<CloudEvent<T>> eventType,
            Consumer<ReceivedEvent<T>> handler) {
        dispatchMessage(subscription, message, delivery -> handler.accept(ReceivedEvent.of(delivery, eventType)));
    }

    /**
     * Calls {@code handler}. If it throws a temporary {@link Refusal}, the message is redelivered without limit. Any other
     * refusal makes it a dead letter immediately, and any other exception does so after {@link #MAX_ATTEMPTS} attempts.
     */
    public void dispatchMessage(Subscription subscription, Message message, Consumer<Delivery> handler) {
        handleOrRedeliver(message, delivery -> {
            try {
                requestLog.logStep(
                        delivery.requestId(),
                        "delivered to " + subscription.name() + ", attempt " + delivery.attemptCount());
                handler.accept(delivery);
            } catch (RuntimeException failure) {
                if (failure instanceof Refusal refusal
                        ? refusal.isTemporary()
                        : delivery.attemptCount() < MAX_ATTEMPTS) {
                    throw failure;
                }
                deadLetters.storeDeadLetter(subscription.name(), delivery, getFailureCause(failure));
                delivery.deadLetterActions().forEach(Runnable::run);
            }
        });
    }

    /** Stores a message that the broker has moved to one of its dead-letter queues. */
    void dispatchDeadLetter(Message message) {
        handleOrRedeliver(
                message,
                delivery -> deadLetters.storeDeadLetter(
                        deadLetterSources.determineSource(message), delivery, getBrokerFailureCause(delivery)));
    }

    private void handleOrRedeliver(Message message, Consumer<Delivery> handler) {
        try {
            var delivery = Delivery.from(message, serverAccount);
            RequestId.setCurrent(delivery.requestId());
            handler.accept(delivery);
        } catch (Refusal outage) {
            transaction.setRollbackOnly();
        } catch (JMSException | RuntimeException failure) {
            LOG.log(
                    Level.WARNING,
                    "A message of request " + RequestId.getCurrent() + " failed and will be redelivered.",
                    failure);
            transaction.setRollbackOnly();
        } finally {
            RequestId.setCurrent(RequestId.NONE);
        }
    }

    private static String getFailureCause(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal.problem().detail();
        }
        return failure.getCause() == null ? failure.toString() : getFailureCause(failure.getCause());
    }

    /** Removes the details that differ for each message, because dead letters are grouped by their cause. */
    private static String getBrokerFailureCause(Delivery delivery) {
        return delivery.properties()
                .getOrDefault("dlqDeliveryFailureCause", "The broker gave no cause.")
                .replaceFirst("^java.lang.Throwable: ", "")
                .replaceFirst("(?s)(\\. Expiration|:RedeliveryPolicy|, cause:null).*", "");
    }
}
