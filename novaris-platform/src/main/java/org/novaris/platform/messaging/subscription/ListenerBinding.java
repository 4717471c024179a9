package org.novaris.platform.messaging.subscription;

/**
 * The destination of a listener, as the resource adapter resolved it when the listener was activated.
 *
 * @param destination the physical name
 * @param kind {@code queue}, {@code topic} or {@code durable topic}
 * @param configurationError why the activation spec is invalid; empty if it is valid
 */
record ListenerBinding(String destination, String kind, String configurationError) {
    String getDestinationType() {
        return kind.equals(ConfiguredDestination.QUEUE) ? ConfiguredDestination.QUEUE : ConfiguredDestination.TOPIC;
    }

    /** The broker retains no messages for a non-durable topic subscriber while it is disconnected. */
    boolean isNonDurable() {
        return kind.equals(ConfiguredDestination.TOPIC);
    }
}
