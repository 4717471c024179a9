package org.novaris.platform.messaging.subscription;

import jakarta.jms.MessageListener;
import org.jspecify.annotations.Nullable;

/**
 * Describes a message-driven bean that operators can monitor and pause. A module declares one with a CDI producer.
 *
 * @param name identifies the subscriber in the API, in dead letters and in the variable {@code novaris.selector.NAME}
 * @param description is shown in the console
 * @param moduleName the EJB module of {@code listenerClass}, which is part of the activation spec's id
 * @param queueJndiName the queue that only this listener consumes
 * @param topicJndiName the topic whose events the broker copies into the queue; null if the queue holds requests
 * @param replyQueueJndiName the queue for the replies to requests; null if the queue holds events
 */
public record Subscription(
        String name,
        String description,
        String moduleName,
        Class<? extends MessageListener> listenerClass,
        String queueJndiName,
        @Nullable String topicJndiName,
        @Nullable String replyQueueJndiName) {

    /** Declares a publish/subscribe listener. */
    public static Subscription ofEvents(
            String name,
            String description,
            String moduleName,
            Class<? extends MessageListener> listenerClass,
            String queueJndiName,
            String topicJndiName) {
        return new Subscription(name, description, moduleName, listenerClass, queueJndiName, topicJndiName, null);
    }

    /** Declares a request/reply listener. */
    public static Subscription ofRequests(
            String name,
            String description,
            String moduleName,
            Class<? extends MessageListener> listenerClass,
            String queueJndiName,
            String replyQueueJndiName) {
        return new Subscription(name, description, moduleName, listenerClass, queueJndiName, null, replyQueueJndiName);
    }

    public boolean isRequestReply() {
        return replyQueueJndiName != null;
    }
}
