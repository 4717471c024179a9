package org.novaris.platform.messaging.outbox;

import java.util.List;
import java.util.Map;
import org.novaris.platform.store.ReadTransaction;

/** Rebuilds the published data of a module's events from their stored changes. An implementation is a CDI bean. */
public interface EventDataLoader {
    /** Returns the prefix of the module's event types, such as {@code "claim."}. */
    String getTypePrefix();

    /** Returns the {@link NewEvent#data} of each of {@code events} by event id, using a constant number of queries. */
    Map<Long, ?> loadEventData(ReadTransaction tx, List<StoredEvent> events);
}
