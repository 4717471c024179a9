package org.novaris.platform.messaging.outbox;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.VersionedEntity;
import org.novaris.platform.store.WriteTransaction;

/**
 * The single row that records how far the built-in subscribers have consumed. Later messages may exist only in a
 * broker's store, and are sent again if that store is lost.
 */
@Entity
@Table(name = "broker_checkpoint")
public class BrokerCheckpoint extends VersionedEntity {
    @Id
    @Column(name = "id")
    private int id;

    /** Every event with this id or a lower one has been consumed. */
    @Column(name = "event_id")
    private long eventId;

    /** Every dead letter that was replayed before this wall-clock time has been consumed. */
    @Column(name = "taken_at")
    private Instant takenAt;

    public record Position(long eventId, Instant takenAt) {}

    BrokerCheckpoint() {}

    public static Position readPosition(ReadTransaction tx) {
        BrokerCheckpoint row = readRow(tx);
        return new Position(row.eventId, row.takenAt);
    }

    public static void writePosition(WriteTransaction tx, Position position) {
        BrokerCheckpoint row = readRow(tx);
        row.eventId = position.eventId();
        row.takenAt = position.takenAt();
        tx.update(row);
    }

    /** Returns the position to which the checkpoint can advance once all published events have been consumed. */
    public static Position readPublishedPosition(ReadTransaction tx, Instant now) {
        return new Position(OutboxCursor.readCursor(tx).getPublishedThrough(), now);
    }

    /** Rewinds the outbox cursor, so that every event after the checkpoint is published again. */
    public static void republishUnconsumedEvents(WriteTransaction tx) {
        rewindTo(tx, readRow(tx).eventId);
    }

    /** Rewinds the outbox cursor to republish the events after {@code eventId}, and marks them as unconsumed. */
    static void rewindTo(WriteTransaction tx, long eventId) {
        OutboxCursor cursor = OutboxCursor.readCursor(tx);
        cursor.republishAfter(eventId);
        tx.update(cursor);
        BrokerCheckpoint row = readRow(tx);
        row.eventId = Math.min(row.eventId, eventId);
        tx.update(row);
    }

    private static BrokerCheckpoint readRow(ReadTransaction tx) {
        return tx.findById(BrokerCheckpoint.class, 1).orElseThrow();
    }
}
