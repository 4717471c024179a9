package org.novaris.claims.event;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static org.novaris.claims.event.ClaimEventState.SNAPSHOT_INTERVAL;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Stream;
import org.novaris.claims.ClaimEvent;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;

/** Queries the events of claims, and the personal data that they refer to. */
public final class ClaimEventRepository {
    public static final BatchLoader<StoredEvent, Long> LATEST_EVENTS_BY_CLAIM_ID = new BatchLoader<>(
            StoredEvent.class,
            event -> requireNonNullElse(event.getClaimId(), 0L),
            (tx, claimIds) -> findLatestEvents(tx, claimIds, Long.MAX_VALUE));

    /** A row of an id and one text column. */
    public record TextRow(long id, String text) {}

    private ClaimEventRepository() {}

    /** Returns the events of claim {@code claimId} that have one of {@code types}, in no particular order. */
    public static List<StoredEvent> findByTypes(ReadTransaction tx, long claimId, ClaimEvent... types) {
        return tx.createEntityQuery(
                        StoredEvent.class,
                        "where claimId = ?1 and type in ?2",
                        claimId,
                        Stream.of(types).map(ClaimEvent::getType).toList())
                .getResultList();
    }

    /** Returns at least the events that are needed to restore the state after each of {@code events}. */
    static List<StoredEvent> findPrecedingEvents(ReadTransaction tx, List<StoredEvent> events) {
        List<Long> claimIds = events.stream()
                .filter(event -> !event.getType().equals(ClaimEvent.REGISTERED.getType()))
                .map(event -> requireNonNull(event.getClaimId()))
                .distinct()
                .toList();
        LongSummaryStatistics ids =
                events.stream().mapToLong(StoredEvent::getId).summaryStatistics();
        return claimIds.isEmpty()
                ? List.of()
                : Stream.concat(
                                findLatestEvents(tx, claimIds, ids.getMin()).stream(),
                                tx
                                        .findBySqlCondition(
                                                StoredEvent.class,
                                                "claim_id = any(?1) and id >= ?2 and id < ?3",
                                                claimIds.toArray(Long[]::new),
                                                ids.getMin(),
                                                ids.getMax())
                                        .stream())
                        .toList();
    }

    /**
     * Returns at least the last {@link ClaimEventState#SNAPSHOT_INTERVAL} events of each claim before {@code beforeId}, and
     * at most that many times the number of claims. One query is enough unless the claims have long histories.
     */
    static List<StoredEvent> findLatestEvents(ReadTransaction tx, List<Long> claimIds, long beforeId) {
        int maxCount = SNAPSHOT_INTERVAL * claimIds.size();
        List<StoredEvent> events = tx.findBySqlCondition(
                StoredEvent.class,
                "claim_id = any(?1) and id < ?2 limit ?3",
                claimIds.toArray(Long[]::new),
                beforeId,
                maxCount);
        String latestOfOneClaim =
                "claim_id = ?1 and id < ?2 order by claim_id desc, id desc limit " + SNAPSHOT_INTERVAL;
        return events.size() < maxCount
                ? events
                : claimIds.stream()
                        .flatMap(claimId ->
                                tx.findBySqlCondition(StoredEvent.class, latestOfOneClaim, claimId, beforeId).stream())
                        .toList();
    }

    static Map<Long, String> findDescriptions(ReadTransaction tx, List<Long> claimIds) {
        return findTexts(tx, "stored_claim", "description", claimIds);
    }

    static Map<Long, String> findNotes(ReadTransaction tx, List<Long> noteIds) {
        return findTexts(tx, "claim_note", "content", noteIds);
    }

    static Map<Long, String> findPayees(ReadTransaction tx, List<Long> entryIds) {
        return findTexts(tx, "stored_entry", "payee", entryIds);
    }

    static Map<Long, String> findEntryReasons(ReadTransaction tx, List<Long> entryIds) {
        return findTexts(tx, "stored_entry", "reason", entryIds);
    }

    /** Maps each of {@code ids} to its value of {@code column}, omitting null values. */
    private static Map<Long, String> findTexts(ReadTransaction tx, String table, String column, List<Long> ids) {
        String sql = "select id, %s from %s where id = any(?1) and %1$s is not null".formatted(column, table);
        return tx.findRowsByKeys(StoredEvent.class, TextRow.class, sql, ids.toArray(Long[]::new)).stream()
                .collect(toMap(TextRow::id, TextRow::text));
    }
}
