package org.novaris.policy.publishing;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.novaris.platform.messaging.outbox.Lane;
import org.novaris.platform.messaging.outbox.Outbox;
import org.novaris.platform.messaging.subscription.ListenerLifecycleManager;
import org.novaris.platform.messaging.subscription.SubscriberBackpressure;
import org.novaris.platform.time.BackgroundLoop;

/**
 * Runs one publisher loop per {@link Lane}. A local commit wakes the loop, and polling finds the events that were
 * committed before a crash or by another server.
 */
@Singleton
@Startup
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class EventRelay {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(250);

    @Resource
    ManagedThreadFactory threadFactory;

    @Inject
    Outbox outbox;

    @Inject
    PolicyEventPublisherBean publisher;

    @Inject
    ListenerLifecycleManager listenerLifecycle;

    @Inject
    SubscriberBackpressure queues;

    private List<BackgroundLoop> publisherLoops;

    @PostConstruct
    @TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
    void startPublishers() {
        // This query opens the database, so that a failed migration aborts the application's start.
        var _ = outbox.countUnpublishedEvents();
        publisherLoops = List.of(
                startLane(Lane.LIVE, "event publisher", () -> true),
                startLane(Lane.BULK, "bulk event publisher", queues::hasCapacity));
    }

    private BackgroundLoop startLane(Lane lane, String name, BooleanSupplier hasCapacity) {
        BackgroundLoop loop = BackgroundLoop.start(
                threadFactory,
                name,
                POLL_INTERVAL,
                () -> listenerLifecycle.canPublishEvents()
                        && outbox.publishNextBatch(lane, hasCapacity, publisher::publishEvents));
        outbox.setCommitListener(lane, loop::wakeUp);
        return loop;
    }

    @PreDestroy
    @TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
    void stopPublishers() {
        publisherLoops.forEach(BackgroundLoop::close);
    }
}
