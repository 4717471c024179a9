package org.novaris.policy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.policy.Renewal;
import org.novaris.common.account.Role;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.request.RequestValidator;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.NumberGaps;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.policy.timeline.Proposal;
import org.novaris.policy.timeline.Timeline;
import org.novaris.policy.timeline.Underwriting;

/** The policy operations: underwriters change policies, and staff read them. */
@ApplicationScoped
public class PolicyService {
    @Inject
    Database database;

    @Inject
    Idempotency idempotency;

    @Inject
    RequestValidator validator;

    @Inject
    NumberGaps numberGaps;

    @Inject
    TimelineRepository timelines;

    @Inject
    PolicySearch search;

    @Inject
    Clock clock;

    /** Stores a change. {@code number} may be null only for a {@link PolicyRequest}, which then gets a new number. */
    public ChangeResult applyChange(Caller caller, @Nullable PolicyNumber number, ChangeRequest request) {
        validateRequest(caller, request);
        if (request instanceof Endorsement
                || (request instanceof Renewal renewal && renewal.expirationDate() == null)) {
            caller.requireIdempotencyKey();
        }
        return idempotency.executeIdempotently(
                caller,
                ChangeResult.class,
                number == null ? List.of() : timelines.createBatchKeysForChange(number),
                tx -> {
                    Proposal proposal = proposeChange(tx, caller, number, request, tx.getRecordedTime());
                    timelines.storeChange(tx, proposal, Author.of(caller));
                    return proposal.toResult();
                });
    }

    /** Whether the caller's idempotency key already has a result, which {@link #applyChange} would return. */
    public boolean hasStoredResult(Caller caller) {
        return database.read(tx -> idempotency.findStoredResult(tx, caller, ChangeResult.class))
                .isPresent();
    }

    /** Performs a dry run of {@link #applyChange}, which stores nothing. */
    public Proposal proposeChange(Caller caller, @Nullable PolicyNumber number, ChangeRequest request) {
        validateRequest(caller, request);
        return database.read(tx -> proposeChange(tx, caller, number, request, clock.instant()));
    }

    /** Returns the policy on {@code asOf} (by default today), with the changes recorded up to {@code knownAt}. */
    public Policy getPolicy(Caller caller, PolicyNumber number, @Nullable LocalDate asOf, @Nullable Instant knownAt) {
        Timeline timeline = getTimeline(caller, number);
        return (knownAt == null ? timeline : timeline.filterByRecordedTime(knownAt))
                .findPolicy(requireNonNullElse(asOf, LocalDate.now(clock)))
                .orElseThrow(() -> Refusal.ofNotFound("policy " + number + " known at " + knownAt));
    }

    public Timeline getTimeline(Caller caller, PolicyNumber number) {
        requireStaff(caller);
        return database.read(tx -> timelines.loadUnambiguousTimeline(tx, number))
                .requireExists();
    }

    /** Lists policies, newest first. {@code query} is a substring of the number, or of any holder's name or e-mail. */
    public Page<Policy> listPolicies(Caller caller, @Nullable String query, Paging paging) {
        requireStaff(caller);
        Page<PolicyNumber> numbers = search.findPolicies(query, paging).map(StoredPolicy::getPolicyNumber);
        return database.read(tx -> {
            Map<PolicyNumber, Timeline> loaded = timelines.loadTimelines(tx, numbers.items());
            return numbers.map(number -> requireNonNull(loaded.get(number))
                    .findPolicy(LocalDate.now(clock))
                    .orElseThrow());
        });
    }

    /** Lists the changes of a policy in the order of recording. */
    public Page<PolicyChange> listChanges(Caller caller, PolicyNumber number, Paging paging) {
        PolicyNumber stored = resolveNumber(caller, number);
        List<ChangeRow> rows = database.read(tx -> tx.findByKey(TimelineRepository.createBatchKey(stored))).stream()
                .filter(row -> row.toPolicyNumber().equals(stored) && row.id() > requireNonNullElse(paging.after(), 0L))
                .toList();
        return paging.toPage(rows).map(ChangeRow::toPolicyChange);
    }

    /** Returns the stored spelling of {@code number}. Throws unless the policy exists and {@code caller} is staff. */
    public PolicyNumber resolveNumber(Caller caller, PolicyNumber number) {
        requireStaff(caller);
        return database.read(tx -> TimelineRepository.resolveNumber(tx, number));
    }

    private void validateRequest(Caller caller, ChangeRequest request) {
        caller.requireAnyRole(Role.UNDERWRITER);
        validator.validateRequest(request);
    }

    private Proposal proposeChange(
            ReadTransaction tx, Caller caller, @Nullable PolicyNumber number, ChangeRequest request, Instant now) {
        Timeline timeline = timelines.loadUnambiguousTimeline(tx, number == null ? findUnusedNumber(tx) : number);
        if (!(request instanceof PolicyRequest)) {
            timeline.requireExists();
        }
        caller.requireVersionMatch("Policy " + timeline.getNumber(), timeline.getVersion());
        return Underwriting.proposeChange(timeline, request, caller.account(), now);
    }

    private PolicyNumber findUnusedNumber(ReadTransaction tx) {
        return Stream.iterate(
                        tx.getMaxId(StoredChange.class) + numberGaps.countSkippedNumbers(tx) + 1, serial -> serial + 1)
                .map(serial -> new PolicyNumber(String.format(Locale.ROOT, "NV-%07d", serial)))
                .filter(number ->
                        PolicyRepository.findNumbers(tx, number.toKey()).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static void requireStaff(Caller caller) {
        caller.requireAnyRole(Role.UNDERWRITER, Role.ADJUSTER, Role.SUPERVISOR);
    }
}
