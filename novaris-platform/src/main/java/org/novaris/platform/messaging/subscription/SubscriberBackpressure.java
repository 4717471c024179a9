package org.novaris.platform.messaging.subscription;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Delays bulk events while a subscriber's queue is long, so that few of them precede a live event in that queue. */
@ApplicationScoped
public class SubscriberBackpressure {
    private static final int MAX_QUEUE_DEPTH = 250;

    @Inject
    BrokerStatusClient brokerStatusClient;

    /** Ignores a queue without consumers, so that a paused subscriber does not block the others. */
    public boolean hasCapacity() {
        return brokerStatusClient
                .fetchStatus()
                .filter(status -> status.routes().stream()
                        .map(route -> status.getDestinationStatus(route.queue(), ConfiguredDestination.QUEUE))
                        .noneMatch(queue -> queue.consumers() > 0 && queue.pending() > MAX_QUEUE_DEPTH))
                .isPresent();
    }
}
