package org.novaris.platform.messaging.delivery;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.Queue;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.novaris.platform.messaging.subscription.Subscription;
import org.novaris.platform.messaging.subscription.SubscriptionRegistry;

/**
 * Maps between queues and the {@code source} of a dead letter. A source is the name of a {@link Subscription}, or else
 * {@code queue://NAME} or {@code topic://NAME}.
 */
@ApplicationScoped
class DeadLetterSources {
    private static final String QUEUE_PREFIX = "queue://";
    private static final String TOPIC_PREFIX = "topic://";

    /** The name of a dead-letter queue contains the type and the name of the original destination. */
    private static final Pattern DEAD_LETTER_QUEUE = Pattern.compile("(?s)(?:.*?DLQ\\.(Queue\\.|Topic\\.)?)?(.*)");

    @Inject
    SubscriptionRegistry registry;

    /** Returns the source of a {@code message} that was received from one of the broker's dead-letter queues. */
    String determineSource(Message message) {
        try {
            MatchResult original = DEAD_LETTER_QUEUE
                    .matcher(((Queue) message.getJMSDestination()).getQueueName())
                    .results()
                    .findFirst()
                    .orElseThrow();
            if ("Topic.".equals(original.group(1))) {
                return TOPIC_PREFIX + original.group(2);
            }
            return registry.listSubscriptions().stream()
                    .filter(subscription -> registry.getQueueName(subscription).equals(original.group(2)))
                    .map(Subscription::name)
                    .findAny()
                    .orElse(QUEUE_PREFIX + original.group(2));
        } catch (JMSException e) {
            throw new IllegalStateException("The JMSDestination of a dead letter cannot be read.", e);
        }
    }

    /** Returns the physical name of the queue to replay to; empty if {@code source} consumes from a topic. */
    Optional<String> findQueueName(String source) {
        return source.startsWith(QUEUE_PREFIX)
                ? Optional.of(source.substring(QUEUE_PREFIX.length()))
                : registry.findByName(source)
                        .filter(subscription -> !registry.isQueueDisabled(subscription))
                        .map(registry::getQueueName);
    }
}
