package org.novaris.claims.event;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.event.CloudEvent;
import org.novaris.platform.messaging.outbox.EventFormatUpgrade;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Timeline;

/** Converts the bodies of claim events to patches. It runs before every upgrade that adds claim events. */
@Dependent
@UpgradeStep(name = "claim-events", order = 15)
class ClaimEventUpgrade extends EventFormatUpgrade {
    @Inject
    TimelineRepository timelines;

    @Override
    protected String getTypePrefix() {
        return ClaimEventLoader.TYPE_PREFIX;
    }

    @Override
    protected void convertEvents(WriteTransaction tx, List<StoredEvent> events) {
        Map<PolicyNumber, Timeline> timelinesByNumber = timelines.loadTimelines(
                tx, events.stream().map(StoredEvent::getPolicyNumber).toList());
        List<Long> claimIds = events.stream()
                .map(event -> requireNonNull(event.getClaimId()))
                .distinct()
                .toList();
        Map<Long, ClaimEventState> statesByClaimId =
                ClaimEventRepository.findLatestEvents(
                                tx, claimIds, events.getFirst().getId())
                        .stream()
                        .collect(groupingBy(
                                StoredEvent::getClaimId,
                                HashMap::new,
                                collectingAndThen(toList(), ClaimEventState::of)));
        for (StoredEvent event : events) {
            CloudEvent<ClaimEventData> published = Json.readValue(event.getBody(), ClaimEventData.EVENT);
            Timeline timeline = requireNonNull(timelinesByNumber.get(event.getPolicyNumber()));
            long claimId = requireNonNull(event.getClaimId());
            ClaimEventState state = statesByClaimId.computeIfAbsent(claimId, _ -> new ClaimEventState());
            event.replaceBody(
                    state.appendEvent(tx, claimId, published.data(), timeline),
                    published.data().addressee() == null ? null : timeline.getPolicyId(),
                    published.time());
        }
    }
}
