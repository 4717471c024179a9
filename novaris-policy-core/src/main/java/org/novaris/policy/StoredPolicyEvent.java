package org.novaris.policy;

import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyChange;
import org.novaris.platform.messaging.outbox.JsonPatches;
import org.novaris.policy.timeline.LaterCover;
import org.novaris.policy.timeline.Timeline;
import tools.jackson.databind.node.ObjectNode;

/**
 * The stored body of a policy event. The published data is calculated from the policy's first {@code version} changes.
 *
 * @param overrides the fields that format version 1 published with a value other than the calculated one
 */
record StoredPolicyEvent(
        int version, HolderReference addressee, @Nullable ObjectNode overrides) {

    /** Calculates the published data of the last change of {@code timeline}. */
    static PolicyEventData calculateData(Timeline timeline, Holder addressee) {
        PolicyChange change = timeline.getChanges().getLast();
        var laterCover = new LaterCover(timeline, change);
        return new PolicyEventData(
                timeline.getChangedPolicy(change),
                change,
                addressee,
                laterCover.findResumption(),
                laterCover.findNextCancellation());
    }

    PolicyEventData toEventData(Timeline timeline, Holder resolvedAddressee) {
        PolicyEventData data = calculateData(timeline.filterByVersion(version), resolvedAddressee);
        return overrides == null
                ? data
                : Json.convertValue(
                        JsonPatches.applyPatch(Json.convertValue(data, ObjectNode.class), overrides),
                        PolicyEventData.class);
    }
}
