package org.novaris.platform.messaging.outbox;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.VersionedEntity;

/** The single row that records how far each {@link Lane} has been published, and which server is publishing now. */
@Entity
@Table(name = "outbox_cursor")
public class OutboxCursor extends VersionedEntity {
    private static final Duration LEASE_DURATION = Duration.ofSeconds(4);

    /** Allows for skew between servers. A lease that ends later was taken while a clock was ahead, and has expired. */
    private static final Duration MAX_LEASE_DURATION = LEASE_DURATION.multipliedBy(2);

    @Id
    @Column(name = "id")
    private int id;

    @Column(name = "published_through")
    private long publishedThrough;

    @Column(name = "bulk_published_through")
    private long bulkPublishedThrough;

    @Column(name = "replay_after")
    private long replayAfter;

    @Column(name = "replay_through")
    private long replayThrough;

    @Column(name = "publisher")
    private String publisher;

    @Column(name = "leased_until")
    private Instant leasedUntil;

    /** The events that {@code lane} has yet to publish. The replay range is empty for the live lane. */
    record Backlog(Lane lane, long afterId, long replayAfter, long replayThrough) {
        boolean includesEvent(long eventId, String origin) {
            return Lane.of(origin) == lane || (eventId > replayAfter && eventId <= replayThrough);
        }

        long countEvents(ReadTransaction tx) {
            String query = "select count(*) from StoredEvent where id > ?1 and (origin %s ?2 or (id > ?3 and id <= ?4))"
                    .formatted(lane == Lane.LIVE ? "=" : "<>");
            return tx.createQuery(
                            StoredEvent.class,
                            Long.class,
                            query,
                            afterId,
                            Author.LIVE_ORIGIN,
                            replayAfter,
                            replayThrough)
                    .getSingleResult();
        }
    }

    OutboxCursor() {}

    static OutboxCursor readCursor(ReadTransaction tx) {
        return tx.findById(OutboxCursor.class, 1).orElseThrow();
    }

    /** Every event up to this id has been published, and no pending replay includes it. */
    long getPublishedThrough() {
        return Math.min(publishedThrough, bulkPublishedThrough);
    }

    Backlog getBacklog(Lane lane) {
        return switch (lane) {
            case LIVE -> new Backlog(lane, publishedThrough, 0, 0);
            case BULK -> new Backlog(lane, bulkPublishedThrough, replayAfter, replayThrough);
        };
    }

    void advanceTo(Lane lane, long eventId) {
        switch (lane) {
            case LIVE -> publishedThrough = eventId;
            case BULK -> bulkPublishedThrough = eventId;
        }
    }

    /** Rewinds the bulk lane to republish the events after {@code eventId}, in addition to a replay in progress. */
    void republishAfter(long eventId) {
        boolean replaying = bulkPublishedThrough < replayThrough;
        replayAfter = replaying ? Math.min(replayAfter, eventId) : eventId;
        replayThrough = publishedThrough;
        bulkPublishedThrough = Math.min(bulkPublishedThrough, eventId);
    }

    boolean isHeldBy(String serverId, Instant now) {
        return publisher.equals(serverId) && isLeased(now);
    }

    boolean isAvailableTo(String serverId, Instant now) {
        return publisher.equals(serverId) || !isLeased(now);
    }

    void grantLease(String serverId, Instant now) {
        publisher = serverId;
        leasedUntil = now.plus(LEASE_DURATION);
    }

    private boolean isLeased(Instant now) {
        return leasedUntil.isAfter(now) && !leasedUntil.isAfter(now.plus(MAX_LEASE_DURATION));
    }
}
