package org.novaris.policy;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.CloudEvent;
import org.novaris.api.event.PolicyEventData;
import org.novaris.platform.messaging.outbox.EventFormatUpgrade;
import org.novaris.platform.messaging.outbox.JsonPatches;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.timeline.Timeline;
import tools.jackson.databind.node.ObjectNode;

/** Converts the bodies of policy events to {@link StoredPolicyEvent}. Runs after {@link PolicyChangeUpgrade}. */
@Dependent
@UpgradeStep(name = "policy-events", order = 14)
class PolicyEventUpgrade extends EventFormatUpgrade {
    @Inject
    TimelineRepository timelines;

    @Override
    protected String getTypePrefix() {
        return PolicyEventLoader.TYPE_PREFIX;
    }

    @Override
    protected void convertEvents(WriteTransaction tx, List<StoredEvent> events) {
        Map<PolicyNumber, Timeline> timelinesByNumber = timelines.loadTimelines(
                tx, events.stream().map(StoredEvent::getPolicyNumber).toList());
        for (StoredEvent event : events) {
            CloudEvent<PolicyEventData> published = Json.readValue(event.getBody(), PolicyEventData.EVENT);
            Timeline timeline = requireNonNull(timelinesByNumber.get(event.getPolicyNumber()));
            event.replaceBody(convertData(published.data(), timeline), timeline.getPolicyId(), published.time());
        }
    }

    static StoredPolicyEvent convertData(PolicyEventData data, Timeline timeline) {
        int version = data.change().version();
        PolicyEventData calculated =
                StoredPolicyEvent.calculateData(timeline.filterByVersion(version), data.addressee());
        // The holder and the change contain personal data, so they always come from the timeline.
        ObjectNode overrides = JsonPatches.createPatch(
                        Json.convertValue(calculated, ObjectNode.class), Json.convertValue(data, ObjectNode.class))
                .remove(List.of("holder", "change"));
        return new StoredPolicyEvent(
                version, HolderReference.of(timeline, data.addressee()), overrides.isEmpty() ? null : overrides);
    }
}
