package org.novaris.claims.reassessment;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.Assessment;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.ChangeResult.AffectedClaim;
import org.novaris.api.policy.Policy;
import org.novaris.claims.ClaimRepository;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.event.ClaimEventRepository;
import org.novaris.claims.ledger.AggregateLimits;
import org.novaris.platform.messaging.delivery.ReceivedEvent;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.messaging.outbox.EventRenderer;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.PolicyService;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Proposal;
import org.novaris.policy.timeline.Timeline;

/** Reassesses the claims that a policy change affects, or previews the result in a dry run. */
@ApplicationScoped
public class ReassessmentService {
    /** Limits the duration of one write, so that it does not delay claim intake. */
    private static final int CHUNK_SIZE = 100;

    /** Queued writes share one commit, so this limits all listeners together to {@code CHUNK_SIZE} claims a commit. */
    private final Semaphore claimPermits = new Semaphore(CHUNK_SIZE, true);

    @Inject
    Database database;

    @Inject
    PolicyService policies;

    @Inject
    TimelineRepository timelines;

    @Inject
    ClaimEditService editService;

    @Inject
    EventRenderer eventRenderer;

    /** Assesses against the current timeline, so the order in which events arrive does not matter. */
    public void reassessAffectedClaims(ReceivedEvent<PolicyEventData> received) {
        PolicyEventData data = received.event().data();
        // Most changes affect no claim, which a read transaction detects without an fsync.
        new Paging(null, Paging.MAX_LIMIT)
                .streamPages(paging -> database.read(tx -> {
                    received.requireStored(tx, eventRenderer);
                    return ClaimRepository.findAffectedClaims(tx, data.policy(), data.change(), paging);
                }))
                .flatMap(List::stream)
                .map(StoredClaim::getId)
                .gather(Gatherers.windowFixed(CHUNK_SIZE))
                .forEach(chunk -> writeChunk(data.policy(), chunk));
    }

    /** Returns the result of {@code request} with the claims whose assessment would differ. Nothing is stored. */
    public ChangeResult previewPolicyChange(Caller caller, @Nullable PolicyNumber number, ChangeRequest request) {
        Proposal proposal = policies.proposeChange(caller, number, request);
        ChangeResult result = proposal.toResult();
        List<AffectedClaim> affected = new ArrayList<>();
        new Paging(null, Paging.MAX_LIMIT)
                .streamPages(paging -> database.read(
                        tx -> ClaimRepository.findAffectedClaims(tx, result.policy(), proposal.change(), paging)))
                .flatMap(List::stream)
                .forEach(claim -> {
                    Assessment before = claim.calculateAssessment(proposal.before());
                    Assessment after = claim.calculateAssessment(proposal.after());
                    if (!after.hasSameResult(before)) {
                        affected.add(new AffectedClaim(
                                claim.getNumber(), claim.getLossDate(), before.payable(), after.payable()));
                    }
                });
        return result.withAffectedClaims(affected);
    }

    private void writeChunk(Policy changed, List<Long> ids) {
        claimPermits.acquireUninterruptibly(ids.size());
        try {
            database.writeWithoutResult(tx -> reassessClaims(tx, changed, ids));
        } finally {
            claimPermits.release(ids.size());
        }
    }

    /** Loads by id alone, because a condition on the policy can make the database read all the policy's claims. */
    private void reassessClaims(WriteTransaction tx, Policy changed, List<Long> ids) {
        Timeline timeline = timelines.loadTimeline(tx, changed.policyNumber());
        var aggregates = new AggregateLimits(tx, timeline);
        ids.forEach(id -> tx.declareKey(ClaimEventRepository.LATEST_EVENTS_BY_CLAIM_ID.createKey(id)));
        ClaimRepository.findByIds(tx, ids).stream()
                .filter(claim -> isAssessedBefore(claim, timeline, changed.version()))
                .sorted(Comparator.comparingLong(StoredClaim::getId))
                .forEach(claim -> editService
                        .openEditor(tx, claim, timeline, Author.SYSTEM)
                        .reassessClaim(aggregates));
    }

    /** Returns false if the claim was reassessed, or moved to another policy, after its id was read. */
    private static boolean isAssessedBefore(StoredClaim claim, Timeline timeline, int changedVersion) {
        Integer version = claim.getAssessment().policyVersion();
        return version == null
                ? claim.getPolicyNumber().toKey().equals(timeline.getNumber().toKey())
                : Objects.equals(claim.getPolicyId(), timeline.getPolicyId()) && version < changedVersion;
    }
}
