package org.novaris.claims.event;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.novaris.claims.event.ClaimEventState.ADDRESSEE;
import static org.novaris.claims.event.ClaimEventState.NOTE_ID;
import static org.novaris.claims.event.ClaimEventState.TRANSACTION;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.policy.Holder;
import org.novaris.platform.messaging.outbox.EventDataLoader;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.policy.HolderReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Rebuilds the data of claim events: it applies each claim's patches in order, and adds the personal data. */
@ApplicationScoped
public class ClaimEventLoader implements EventDataLoader {
    static final String TYPE_PREFIX = "claim.";

    /** The {@link ClaimEventState} after one event, with the ids of the rows that it refers to. */
    private record Snapshot(
            long claimId,
            @Nullable Long noteId,
            @Nullable Long entryId,
            @Nullable HolderReference addressee,
            ObjectNode fields) {

        static Snapshot of(long claimId, ObjectNode fields) {
            return new Snapshot(
                    claimId,
                    fields.has(NOTE_ID) ? fields.get(NOTE_ID).asLong() : null,
                    fields.has(TRANSACTION) ? fields.get(TRANSACTION).get("id").asLong() : null,
                    Json.convertValue(fields.get(ADDRESSEE), HolderReference.class),
                    fields.deepCopy());
        }
    }

    @Override
    public String getTypePrefix() {
        return TYPE_PREFIX;
    }

    @Override
    public Map<Long, ClaimEventData> loadEventData(ReadTransaction tx, List<StoredEvent> events) {
        return loadClaimEventData(tx, events);
    }

    /** Returns the data of each of {@code events} by event id. */
    public static Map<Long, ClaimEventData> loadClaimEventData(ReadTransaction tx, List<StoredEvent> events) {
        Map<Long, Snapshot> snapshots = loadSnapshots(tx, events);
        List<Long> entryIds = listReferences(snapshots, Snapshot::entryId);
        Map<Long, String> descriptions =
                ClaimEventRepository.findDescriptions(tx, listReferences(snapshots, Snapshot::claimId));
        Map<Long, String> notes = ClaimEventRepository.findNotes(tx, listReferences(snapshots, Snapshot::noteId));
        Map<Long, String> payees = ClaimEventRepository.findPayees(tx, entryIds);
        Map<Long, String> reasons = ClaimEventRepository.findEntryReasons(tx, entryIds);
        Map<HolderReference, Holder> addressees =
                HolderReference.loadHolders(tx, listReferences(snapshots, Snapshot::addressee));
        for (Snapshot snapshot : snapshots.values()) {
            ObjectNode fields = snapshot.fields()
                    .put("description", descriptions.get(snapshot.claimId()))
                    .put("note", notes.get(snapshot.noteId()))
                    .set(ADDRESSEE, Json.convertValue(addressees.get(snapshot.addressee()), JsonNode.class));
            if (fields.get(TRANSACTION) instanceof ObjectNode entry) {
                entry.put("payee", payees.get(snapshot.entryId())).put("reason", reasons.get(snapshot.entryId()));
            }
        }
        return snapshots.entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey,
                        entry -> Json.convertValue(entry.getValue().fields(), ClaimEventData.class)));
    }

    /** Returns the snapshot after each of {@code events} by event id. */
    private static Map<Long, Snapshot> loadSnapshots(ReadTransaction tx, List<StoredEvent> events) {
        SortedSet<StoredEvent> requested = new TreeSet<>(StoredEvent.ID_ORDER);
        requested.addAll(events);
        SortedSet<StoredEvent> history = new TreeSet<>(requested);
        history.addAll(ClaimEventRepository.findPrecedingEvents(tx, events));
        Map<Long, ClaimEventState> statesByClaimId = new HashMap<>();
        Map<Long, Snapshot> snapshots = new HashMap<>();
        for (StoredEvent event : history) {
            long claimId = requireNonNull(event.getClaimId());
            ObjectNode fields = statesByClaimId
                    .computeIfAbsent(claimId, _ -> new ClaimEventState())
                    .applyEvent(event);
            if (requested.contains(event)) {
                snapshots.put(event.getId(), Snapshot.of(claimId, fields));
            }
        }
        return snapshots;
    }

    private static <T> List<T> listReferences(
            Map<Long, Snapshot> snapshots, Function<Snapshot, @Nullable T> reference) {
        return snapshots.values().stream()
                .map(reference)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
