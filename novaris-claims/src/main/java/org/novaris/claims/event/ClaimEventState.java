package org.novaris.claims.event;

import java.util.List;
import org.novaris.api.Json;
import org.novaris.api.event.ClaimEventData;
import org.novaris.platform.messaging.outbox.JsonPatches;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.HolderReference;
import org.novaris.policy.timeline.Timeline;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The data of a claim's latest event, without personal data. Each event's body is a patch to this state, which is empty
 * before the first event. {@link ClaimEventLoader} restores the personal data.
 *
 * <p>One in every {@link #SNAPSHOT_INTERVAL} patches has all fields, so that many consecutive events are enough to restore
 * the state, however long the claim's history is.
 */
public final class ClaimEventState {
    static final int SNAPSHOT_INTERVAL = 32;
    static final String ADDRESSEE = "addressee";
    static final String NOTE_ID = "noteId";
    static final String TRANSACTION = "transaction";

    private final ObjectNode fields = JsonNodeFactory.instance.objectNode();

    /** The number of patches that were applied after the latest one with all fields. */
    private int partialPatchCount;

    /** Returns the state after {@code events}, which are one claim's {@link ClaimEventRepository#findLatestEvents}. */
    public static ClaimEventState of(List<StoredEvent> events) {
        var state = new ClaimEventState();
        events.stream().sorted(StoredEvent.ID_ORDER).forEach(state::applyEvent);
        return state;
    }

    /** Advances this state to {@code data}, stores its note, and returns the body of its event. */
    public ObjectNode appendEvent(WriteTransaction tx, long claimId, ClaimEventData data, Timeline timeline) {
        HolderReference addressee = data.addressee() == null ? null : HolderReference.of(timeline, data.addressee());
        ObjectNode next = Json.convertValue(data, ObjectNode.class)
                .remove(List.of("description", "note"))
                .put(NOTE_ID, data.note() == null ? null : insertNote(tx, claimId, data.note()))
                .set(ADDRESSEE, Json.convertValue(addressee, JsonNode.class))
                .removeNulls();
        if (next.get(TRANSACTION) instanceof ObjectNode transaction) {
            transaction.remove(List.of("payee", "reason"));
        }
        ObjectNode patch = JsonPatches.createPatch(fields, next);
        applyPatch(partialPatchCount < SNAPSHOT_INTERVAL - 1 ? patch : patch.setAll(next));
        return patch;
    }

    /** Returns the state after {@code event}, which the next call overwrites. */
    ObjectNode applyEvent(StoredEvent event) {
        return applyPatch(event.parseBody(ObjectNode.class));
    }

    private ObjectNode applyPatch(ObjectNode patch) {
        // The claim number never changes, so only a patch with all fields contains it.
        partialPatchCount = patch.has("claimNumber") ? 0 : partialPatchCount + 1;
        return JsonPatches.applyPatch(fields, patch);
    }

    private static long insertNote(WriteTransaction tx, long claimId, String content) {
        long noteId = tx.allocateId(ClaimNote.class);
        tx.insert(new ClaimNote(noteId, claimId, content));
        return noteId;
    }
}
