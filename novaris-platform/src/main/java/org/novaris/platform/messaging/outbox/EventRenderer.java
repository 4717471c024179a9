package org.novaris.platform.messaging.outbox;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.novaris.platform.store.ReadTransaction;

/** Renders stored events as the CloudEvents that are published. */
@ApplicationScoped
public class EventRenderer {
    @Inject
    Instance<EventDataLoader> loaders;

    /** Returns the published form of each of {@code events}, in the same order. */
    public List<PublishedEvent> renderEvents(ReadTransaction tx, List<StoredEvent> events) {
        Map<Long, Object> dataByEventId = new HashMap<>();
        for (EventDataLoader loader : loaders) {
            dataByEventId.putAll(loader.loadEventData(
                    tx,
                    events.stream()
                            .filter(event -> event.getType().startsWith(loader.getTypePrefix()))
                            .toList()));
        }
        return events.stream()
                .map(event -> new PublishedEvent(event, event.toJson(requireNonNull(dataByEventId.get(event.getId())))))
                .toList();
    }

    /**
     * Whether {@code json} is the body of a message about {@code event}. The digest identifies the original body
     * without a query. A replayed body can differ from it, because it is rendered from the current rows.
     */
    public boolean isPublishedAs(ReadTransaction tx, StoredEvent event, String json) {
        return event.hasDigestOf(json)
                || renderEvents(tx, List.of(event)).getFirst().json().equals(json);
    }
}
