package org.novaris.policy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.novaris.api.PolicyNumber;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyChange;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.messaging.outbox.NewEvent;
import org.novaris.platform.messaging.outbox.Outbox;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.timeline.Addressees;
import org.novaris.policy.timeline.Proposal;
import org.novaris.policy.timeline.StorageIds;
import org.novaris.policy.timeline.Timeline;

/**
 * Loads timelines and appends to them, in the caller's transaction. A policy number may be given in any spelling.
 * {@link Timeline#getNumber} returns the stored spelling, or the normalized one if no policy matches.
 */
@ApplicationScoped
public class TimelineRepository {
    @Inject
    Outbox outbox;

    @Inject
    ClaimLookup claimLookup;

    /** Returns the key that a write declares in order to prefetch {@link #loadTimeline}. */
    public static BatchLoader.Key<ChangeRow, String> createBatchKey(PolicyNumber number) {
        return PolicyRepository.CHANGES_BY_POLICY_KEY.createKey(number.toKey());
    }

    /** Returns the keys that a write declares in order to load a timeline and call {@link #storeChange}. */
    public List<BatchLoader.Key<?, ?>> createBatchKeysForChange(PolicyNumber number) {
        return List.of(createBatchKey(number), claimLookup.createBatchKey(number));
    }

    /** Returns an empty timeline if {@code number} is unknown or ambiguous. */
    public Timeline loadTimeline(ReadTransaction tx, PolicyNumber number) {
        return selectTimeline(number, tx.findByKey(createBatchKey(number)));
    }

    /** Like {@link #loadTimeline}, but rejects an ambiguous number, under which no further policy may be issued. */
    public Timeline loadUnambiguousTimeline(ReadTransaction tx, PolicyNumber number) {
        List<ChangeRow> rows = tx.findByKey(createBatchKey(number));
        Timeline timeline = selectTimeline(number, rows);
        if (timeline.getVersion() == 0 && !rows.isEmpty()) {
            throw createAmbiguityError(number, listNumbers(rows));
        }
        return timeline;
    }

    /** Like {@link #loadTimeline} for each of {@code numbers}, with one query. */
    public Map<PolicyNumber, Timeline> loadTimelines(ReadTransaction tx, Collection<PolicyNumber> numbers) {
        Map<String, List<ChangeRow>> rowsByKey = PolicyRepository.CHANGES_BY_POLICY_KEY.loadRows(
                tx, numbers.stream().map(PolicyNumber::toKey).toList());
        return numbers.stream()
                .distinct()
                .collect(toMap(
                        number -> number,
                        number -> selectTimeline(number, requireNonNull(rowsByKey.get(number.toKey())))));
    }

    public Map<Long, Timeline> loadTimelinesById(ReadTransaction tx, Collection<Long> policyIds) {
        return PolicyRepository.findChangesByPolicyIds(tx, policyIds).stream()
                .collect(groupingBy(ChangeRow::policyId, collectingAndThen(toList(), TimelineRepository::toTimeline)));
    }

    /** Returns the stored spelling of {@code number}, and rejects one that is unknown or ambiguous. */
    static PolicyNumber resolveNumber(ReadTransaction tx, PolicyNumber number) {
        List<PolicyNumber> candidates = PolicyRepository.findNumbers(tx, number.toKey());
        return selectNumber(number, candidates)
                .orElseThrow(() -> candidates.isEmpty()
                        ? Refusal.ofNotFound("policy " + number)
                        : createAmbiguityError(number, candidates));
    }

    /** Stores the change and its event, unless it is a repeat. Returns the timeline with the ids of the new rows. */
    public Timeline storeChange(WriteTransaction tx, Proposal proposal, Author author) {
        if (proposal.isRepeat()) {
            return proposal.after();
        }
        PolicyChange change = proposal.change();
        long changeId = tx.allocateId(StoredChange.class);
        Timeline timeline = proposal.after().withLastChangeId(changeId);
        long policyId = requireNonNull(timeline.getPolicyId());
        if (change.version() == 1) {
            tx.insert(new StoredPolicy(policyId, timeline.getNumber()));
        }
        tx.insert(new StoredChange(changeId, policyId, change));
        tx.insert(new ChangePersonalData(changeId, change));
        tx.evictKey(createBatchKey(timeline.getNumber()));
        PremiumMovement.insertMovements(tx, policyId, changeId, proposal.calculatePremiumSteps(), change.recordedAt());
        addEvent(tx, timeline, change, author);
        return timeline;
    }

    private void addEvent(WriteTransaction tx, Timeline timeline, PolicyChange change, Author author) {
        Holder addressee = Addressees.findForChange(timeline, change, tx.getBusinessDate());
        PolicyEventData data = StoredPolicyEvent.calculateData(timeline, addressee);
        outbox.addEvent(
                tx,
                new NewEvent(
                        change.type().getEventType(),
                        timeline.getPolicyId(),
                        timeline.getNumber(),
                        data.policy().product(),
                        null,
                        author,
                        tx.findByKey(claimLookup.createBatchKey(timeline.getNumber()))
                                .isEmpty(),
                        data,
                        new StoredPolicyEvent(change.version(), HolderReference.of(timeline, addressee), null)));
    }

    /** @param rows the changes of every policy that has the key of {@code number} */
    private static Timeline selectTimeline(PolicyNumber number, List<ChangeRow> rows) {
        return selectNumber(number, listNumbers(rows))
                .map(selected -> toTimeline(rows.stream()
                        .filter(row -> row.toPolicyNumber().equals(selected))
                        .toList()))
                .orElseGet(() -> new Timeline(number.normalize(), List.of()));
    }

    /** @param rows the changes of one policy, in version order */
    private static Timeline toTimeline(List<ChangeRow> rows) {
        return new Timeline(
                rows.getFirst().toPolicyNumber(),
                rows.stream().map(ChangeRow::toPolicyChange).toList(),
                new StorageIds(
                        rows.getFirst().policyId(),
                        rows.stream().map(ChangeRow::id).toList()));
    }

    /** Among colliding {@code candidates}, only the exact or the normalized spelling selects one. */
    private static Optional<PolicyNumber> selectNumber(PolicyNumber number, List<PolicyNumber> candidates) {
        return candidates.size() == 1
                ? Optional.of(candidates.getFirst())
                : Stream.of(number, number.normalize())
                        .filter(candidates::contains)
                        .findFirst();
    }

    private static List<PolicyNumber> listNumbers(List<ChangeRow> rows) {
        return rows.stream().map(ChangeRow::toPolicyNumber).distinct().toList();
    }

    private static Refusal createAmbiguityError(PolicyNumber number, List<PolicyNumber> candidates) {
        return new Refusal(
                ProblemType.POLICY_NUMBER_AMBIGUOUS,
                "The policy number %s matches several policies: %s. Give one of them in its exact spelling."
                        .formatted(
                                number,
                                candidates.stream().map(PolicyNumber::value).collect(joining(", "))));
    }
}
