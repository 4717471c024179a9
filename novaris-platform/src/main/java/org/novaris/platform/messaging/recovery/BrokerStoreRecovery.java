package org.novaris.platform.messaging.recovery;

import static java.util.stream.Collectors.toSet;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.messaging.delivery.DeadLetterSender;
import org.novaris.platform.messaging.outbox.BrokerCheckpoint;
import org.novaris.platform.messaging.outbox.BrokerCheckpoint.Position;
import org.novaris.platform.messaging.subscription.ListenerLifecycleManager;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;

/**
 * Compares the brokers' store ids with those in the database. While they are equal, it advances the {@link
 * BrokerCheckpoint}. When a store is lost, it sends everything after the checkpoint again; subscribers are idempotent.
 */
@ApplicationScoped
public class BrokerStoreRecovery {
    private static final Logger LOG = Logger.getLogger(BrokerStoreRecovery.class.getName());

    /** Without new events, the checkpoint's time is still advanced at this interval, to cover replayed dead letters. */
    private static final Duration IDLE_CHECKPOINT_INTERVAL = Duration.ofSeconds(30);

    @FunctionalInterface
    interface ReportSource {
        /** Returns at least one report, generated after this call began. */
        List<StoreReport> requestReports() throws JMSException;
    }

    /** {@code next} replaces {@code current} once the messages from before {@code nanoTime} have been consumed. */
    private record Candidate(Position current, Position next, long nanoTime) {}

    @Inject
    Database database;

    @Inject
    DeadLetterSender deadLetterSender;

    @Inject
    ListenerLifecycleManager lifecycleManager;

    @Inject
    Clock clock;

    @Inject
    @ConfigProperty(name = "novaris.broker.missing.seconds")
    long missingTimeoutSeconds;

    /** Maps a store id to the {@code System.nanoTime()} of the first check in which only other stores reported. */
    private final Map<String, Long> missingSince = new HashMap<>();

    private @Nullable Candidate candidate;

    /** Must be called by one thread only. */
    void checkStores(ReportSource source) throws JMSException {
        Candidate proposed = candidate != null ? candidate : database.read(this::createCandidate);
        Duration candidateAge = getElapsedTime(proposed.nanoTime());
        candidate = null;
        List<StoreReport> reports = source.requestReports();

        List<BrokerStore> known =
                database.read(tx -> tx.createEntityQuery(BrokerStore.class, "").getResultList());
        Set<String> reportedIds = reports.stream().map(StoreReport::storeId).collect(toSet());
        missingSince.keySet().removeAll(reportedIds);
        if (!reportedIds.equals(known.stream().map(BrokerStore::getId).collect(toSet()))) {
            reconcileStores(known, reports);
        } else if (reports.stream().allMatch(report -> report.hasConsumedMessagesOlderThan(candidateAge))) {
            advanceCheckpoint(proposed);
        } else {
            candidate = proposed;
        }
        lifecycleManager.markBrokerStoresChecked();
    }

    private Candidate createCandidate(ReadTransaction tx) {
        return new Candidate(
                BrokerCheckpoint.readPosition(tx),
                BrokerCheckpoint.readPublishedPosition(tx, clock.instant()),
                System.nanoTime());
    }

    /** Does nothing if a replay or another server has moved the checkpoint since the candidate was created. */
    private void advanceCheckpoint(Candidate consumed) {
        Position current = consumed.current();
        Position next = consumed.next();
        Duration interval = Duration.between(current.takenAt(), next.takenAt()).abs();
        if (next.eventId() != current.eventId() || interval.compareTo(IDLE_CHECKPOINT_INTERVAL) > 0) {
            var _ = database.write(tx -> {
                if (BrokerCheckpoint.readPosition(tx).equals(current)) {
                    BrokerCheckpoint.writePosition(tx, next);
                }
                return true;
            });
        }
    }

    private void reconcileStores(List<BrokerStore> known, List<StoreReport> reports) {
        List<BrokerStore> lost =
                known.stream().filter(store -> isLost(store, reports)).toList();
        boolean hasNewStore = reports.stream()
                .anyMatch(report -> known.stream().map(BrokerStore::getId).noneMatch(report.storeId()::equals));
        if (!lost.isEmpty()) {
            // This precedes the commit, so that it is repeated after a crash between the two.
            deadLetterSender.resendReplayedSince(
                    database.read(BrokerCheckpoint::readPosition).takenAt());
        }
        if (hasNewStore || !lost.isEmpty()) {
            database.writeWithoutResult(tx -> replaceStores(tx, lost, reports));
        }
        for (BrokerStore store : lost) {
            missingSince.remove(store.getId());
            LOG.warning(() -> "The store of broker %s is lost or unreachable. Unconsumed events are published again."
                    .formatted(store.getBrokerName()));
        }
    }

    /** A store is lost if its broker now reports another, or if it has not reported within the timeout. */
    private boolean isLost(BrokerStore store, List<StoreReport> reports) {
        if (reports.stream().anyMatch(report -> report.storeId().equals(store.getId()))) {
            return false;
        }
        long since = missingSince.computeIfAbsent(store.getId(), _ -> System.nanoTime());
        return getElapsedTime(since).toSeconds() >= missingTimeoutSeconds
                || reports.stream().anyMatch(report -> report.brokerName().equals(store.getBrokerName()));
    }

    /** Of several servers that detect the same loss, only the one that deletes the row republishes. */
    private void replaceStores(WriteTransaction tx, List<BrokerStore> lost, List<StoreReport> reports) {
        for (BrokerStore store : lost) {
            if (tx.executeUpdate("delete from BrokerStore where id = ?1", store.getId()) > 0) {
                BrokerCheckpoint.republishUnconsumedEvents(tx);
            }
        }
        for (StoreReport report : reports) {
            if (tx.findById(BrokerStore.class, report.storeId()).isEmpty()) {
                tx.insert(new BrokerStore(report));
            }
        }
    }

    private static Duration getElapsedTime(long startNanoTime) {
        return Duration.ofNanos(System.nanoTime() - startNanoTime);
    }
}
