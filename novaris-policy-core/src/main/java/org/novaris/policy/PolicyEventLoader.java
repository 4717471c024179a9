package org.novaris.policy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.Holder;
import org.novaris.platform.messaging.outbox.EventDataLoader;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.policy.timeline.Timeline;

/** Rebuilds the data of policy events from their policies' timelines. */
@ApplicationScoped
class PolicyEventLoader implements EventDataLoader {
    static final String TYPE_PREFIX = "policy.";

    @Inject
    TimelineRepository timelines;

    @Override
    public String getTypePrefix() {
        return TYPE_PREFIX;
    }

    @Override
    public Map<Long, PolicyEventData> loadEventData(ReadTransaction tx, List<StoredEvent> events) {
        Map<Long, Timeline> timelinesById = timelines.loadTimelinesById(
                tx,
                events.stream()
                        .map(event -> requireNonNull(event.getPolicyId()))
                        .toList());
        Map<StoredEvent, StoredPolicyEvent> bodies =
                events.stream().collect(toMap(event -> event, event -> event.parseBody(StoredPolicyEvent.class)));
        Map<HolderReference, Holder> addressees = HolderReference.loadHolders(
                tx, bodies.values().stream().map(StoredPolicyEvent::addressee).toList());
        return bodies.entrySet().stream()
                .collect(toMap(
                        entry -> entry.getKey().getId(),
                        entry -> entry.getValue()
                                .toEventData(
                                        requireNonNull(
                                                timelinesById.get(entry.getKey().getPolicyId())),
                                        requireNonNull(
                                                addressees.get(entry.getValue().addressee())))));
    }
}
