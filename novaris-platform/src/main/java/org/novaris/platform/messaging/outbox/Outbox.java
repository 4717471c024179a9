package org.novaris.platform.messaging.outbox;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.novaris.api.ops.Count;
import org.novaris.api.ops.Replay;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.request.RequestValidator;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.platform.trace.RequestLog;

/**
 * The transactional outbox. Writes are serial, so event ids ascend in commit order, and one cursor per {@link Lane}
 * separates the published events from the unpublished. The publisher's lease only reduces duplicate messages;
 * correctness does not depend on it.
 */
@ApplicationScoped
public class Outbox {
    private static final int BATCH_SIZE = 250;

    /** Bounds the scan when most events belong to the other lane. */
    private static final int MAX_SCANNED_EVENTS = 1000;

    private final String serverId = UUID.randomUUID().toString();
    private final Map<Lane, Runnable> commitListeners = new ConcurrentHashMap<>();

    @Inject
    Database database;

    @Inject
    Clock clock;

    @Inject
    Idempotency idempotency;

    @Inject
    RequestValidator validator;

    @Inject
    EventRenderer renderer;

    @Inject
    RequestLog log;

    @FunctionalInterface
    public interface Publisher {
        void publishEvents(List<PublishedEvent> events) throws JMSException;
    }

    record EventOrigin(Long id, String origin) {}

    /** @param throughId the lane's position after this batch, which also skips the other lane's events */
    private record Batch(OutboxCursor cursor, List<StoredEvent> events, long throughId, boolean hasMore) {}

    /** Returns the event's id. */
    public long addEvent(WriteTransaction tx, NewEvent event) {
        long id = tx.allocateId(StoredEvent.class, StoredEvent.calculateMinId(tx.getRecordedTime()));
        tx.insert(new StoredEvent(id, tx.getRecordedTime(), event));
        // The live lane also wakes for bulk events, so that it has skipped them when the next live event arrives.
        wakeAfterCommit(tx, Lane.LIVE);
        wakeAfterCommit(tx, Lane.of(event.author().origin()));
        return id;
    }

    /** Registers the callback that runs after this server commits events for {@code lane}. */
    public void setCommitListener(Lane lane, Runnable wakePublisher) {
        commitListeners.put(lane, wakePublisher);
    }

    /**
     * Passes the lane's next events to {@code publisher} and marks them as published. Returns true if the next call
     * should follow at once.
     * @param hasCapacity called only if there are events, which stay unpublished if it returns false
     */
    public boolean publishNextBatch(Lane lane, BooleanSupplier hasCapacity, Publisher publisher) throws JMSException {
        Batch batch = database.read(tx -> readBatch(tx, lane));
        if (batch.throughId() == batch.cursor().getBacklog(lane).afterId()) {
            return false;
        }
        if (!batch.events().isEmpty()) {
            if (!hasCapacity.getAsBoolean()
                    || !(batch.cursor().isHeldBy(serverId, clock.instant()) || database.write(this::acquireLease))) {
                return false;
            }
            publisher.publishEvents(database.read(tx -> renderer.renderEvents(tx, batch.events())));
            batch.events().forEach(event -> event.logPublication(log));
        }
        return database.write(tx -> {
            markPublished(tx, lane, batch);
            return batch.hasMore();
        });
    }

    public long countUnpublishedEvents() {
        return database.read(tx -> {
            OutboxCursor cursor = OutboxCursor.readCursor(tx);
            return Stream.of(Lane.values())
                    .mapToLong(lane -> cursor.getBacklog(lane).countEvents(tx))
                    .sum();
        });
    }

    /** Republishes every event since {@code replay.since()}. Subscribers skip the events that they have handled. */
    public Count replayEvents(Caller caller, Replay replay) {
        caller.requireAnyRole(Role.OPERATOR);
        validator.validateRequest(replay);
        long before = StoredEvent.calculateMinId(replay.since()) - 1;
        return idempotency.executeResumableWork(caller, Count.class, () -> {
            long count = database.read(tx -> {
                tx.extendNetworkTimeout();
                return tx.createQuery(
                                StoredEvent.class, Long.class, "select count(*) from StoredEvent where id > ?1", before)
                        .getSingleResult();
            });
            database.writeWithoutResult(tx -> rewindCursor(tx, before));
            return new Count(count);
        });
    }

    private void rewindCursor(WriteTransaction tx, long eventId) {
        BrokerCheckpoint.rewindTo(tx, eventId);
        wakeAfterCommit(tx, Lane.BULK);
    }

    private void wakeAfterCommit(WriteTransaction tx, Lane lane) {
        Runnable listener = commitListeners.get(lane);
        if (listener != null) {
            tx.runAfterCommit(listener);
        }
    }

    private Batch readBatch(ReadTransaction tx, Lane lane) {
        OutboxCursor cursor = OutboxCursor.readCursor(tx);
        OutboxCursor.Backlog backlog = cursor.getBacklog(lane);
        if (!cursor.isAvailableTo(serverId, clock.instant())) {
            return new Batch(cursor, List.of(), backlog.afterId(), false);
        }
        List<EventOrigin> scanned = tx.createQuery(
                        StoredEvent.class,
                        EventOrigin.class,
                        "select id, origin from StoredEvent where id > ?1 order by id",
                        backlog.afterId())
                .setMaxResults(MAX_SCANNED_EVENTS)
                .getResultList();
        Long[] ids = scanned.stream()
                .filter(event -> backlog.includesEvent(event.id(), event.origin()))
                .limit(BATCH_SIZE)
                .map(EventOrigin::id)
                .toArray(Long[]::new);
        List<StoredEvent> events = tx.findByColumnValues(StoredEvent.class, "id", ids).stream()
                .sorted(StoredEvent.ID_ORDER)
                .toList();
        if (ids.length == BATCH_SIZE) {
            return new Batch(cursor, events, events.getLast().getId(), true);
        }
        long throughId =
                scanned.isEmpty() ? backlog.afterId() : scanned.getLast().id();
        return new Batch(cursor, events, throughId, !events.isEmpty() || scanned.size() == MAX_SCANNED_EVENTS);
    }

    private boolean acquireLease(WriteTransaction tx) {
        OutboxCursor cursor = OutboxCursor.readCursor(tx);
        if (!cursor.isAvailableTo(serverId, tx.getWallClockTime())) {
            return false;
        }
        cursor.grantLease(serverId, tx.getWallClockTime());
        tx.update(cursor);
        return true;
    }

    /** Does nothing if a replay or another server has moved the cursor since {@code batch} was read. */
    private void markPublished(WriteTransaction tx, Lane lane, Batch batch) {
        OutboxCursor cursor = OutboxCursor.readCursor(tx);
        if (cursor.getBacklog(lane).equals(batch.cursor().getBacklog(lane))) {
            cursor.advanceTo(lane, batch.throughId());
            if (!batch.events().isEmpty()) {
                cursor.grantLease(serverId, tx.getWallClockTime());
            }
            tx.update(cursor);
        }
    }
}
