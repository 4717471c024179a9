package org.novaris.policy;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.novaris.api.policy.PolicyChange;
import org.novaris.platform.store.DataUpgrade;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.timeline.LegacyPremiums;
import org.novaris.policy.timeline.PremiumStep;
import org.novaris.policy.timeline.Timeline;

/**
 * Derives the premium movements of stored timelines. Each change retains the amount and instant with which it was
 * reported. A correction is recorded at the upgrade, so a report with an earlier {@code knownAt} is unchanged.
 */
@ApplicationScoped
@UpgradeStep(name = "premium-movements", order = 25)
class PremiumMovementUpgrade implements DataUpgrade {
    private static final int CHUNK_SIZE = 1000;

    @Inject
    TimelineRepository timelines;

    @Override
    public OptionalLong upgradeChunk(WriteTransaction tx, long afterId) {
        List<Long> policyIds = tx.createQuery(
                        StoredPolicy.class,
                        Long.class,
                        "select id from StoredPolicy where id > ?1 order by id",
                        afterId)
                .setMaxResults(CHUNK_SIZE)
                .getResultList();
        timelines
                .loadTimelinesById(tx, policyIds)
                .forEach((policyId, timeline) -> upgradePolicy(tx, policyId, timeline));
        return policyIds.stream().mapToLong(Long::longValue).max();
    }

    private static void upgradePolicy(WriteTransaction tx, long policyId, Timeline timeline) {
        Timeline before = timeline.filterByVersion(0);
        List<PremiumStep> reported = new ArrayList<>();
        for (PolicyChange change : timeline.getChanges()) {
            Timeline after = before.withChange(change);
            List<PremiumStep> steps = LegacyPremiums.calculateReportedSteps(before, after, change);
            PremiumMovement.insertMovements(tx, policyId, timeline.getChangeId(change), steps, change.recordedAt());
            reported.addAll(steps);
            before = after;
        }
        PremiumMovement.insertMovements(
                tx,
                policyId,
                timeline.getChangeId(timeline.getChanges().getLast()),
                PremiumStep.subtractAll(timeline.listPremiumSteps(), reported),
                tx.getRecordedTime());
    }
}
