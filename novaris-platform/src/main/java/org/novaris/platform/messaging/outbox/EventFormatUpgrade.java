package org.novaris.platform.messaging.outbox;

import java.util.List;
import java.util.OptionalLong;
import org.novaris.platform.store.DataUpgrade;
import org.novaris.platform.store.WriteTransaction;

/** Converts one module's events from format version 1, in which the body is the whole CloudEvent. */
public abstract class EventFormatUpgrade implements DataUpgrade {
    private static final int CHUNK_SIZE = 1000;

    /** Returns the {@link EventDataLoader#getTypePrefix} of the events to convert. */
    protected abstract String getTypePrefix();

    /** Calls {@link StoredEvent#replaceBody} on each of {@code events}, which are in id order and not empty. */
    protected abstract void convertEvents(WriteTransaction tx, List<StoredEvent> events);

    @Override
    public OptionalLong upgradeChunk(WriteTransaction tx, long afterId) {
        List<StoredEvent> events = tx.createEntityQuery(
                        StoredEvent.class, "where id > ?1 and type like ?2 order by id", afterId, getTypePrefix() + "%")
                .setMaxResults(CHUNK_SIZE)
                .getResultList();
        if (!events.isEmpty()) {
            convertEvents(tx, events);
            tx.getSession().updateMultiple(events);
        }
        return events.stream().mapToLong(StoredEvent::getId).max();
    }
}
