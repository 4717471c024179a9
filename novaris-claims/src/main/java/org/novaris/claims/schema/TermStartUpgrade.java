package org.novaris.claims.schema;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.novaris.api.PolicyNumber;
import org.novaris.claims.ClaimReportFields;
import org.novaris.claims.ClaimReportFieldsHistory;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.IdRangeUpgrade;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Timeline;

/**
 * Fills in {@link ClaimReportFields#termStart} for stored claims and their history. It adds no version, so that a
 * report by underwriting year also works with a {@code knownAt} from before the upgrade.
 */
@Dependent
@UpgradeStep(name = "claim-term-start", order = 30)
public class TermStartUpgrade extends IdRangeUpgrade {

    /** A row of {@link StoredClaim} or of {@link ClaimReportFieldsHistory}. */
    public record FieldsRow(long id, ClaimReportFields reportFields, Instant knownFrom) {
        PolicyNumber getPolicyNumber() {
            return new PolicyNumber(reportFields.policyNumber());
        }
    }

    @Inject
    TimelineRepository timelines;

    TermStartUpgrade() {
        super(StoredClaim.class, /* rangeSize= */ 500);
    }

    @Override
    protected void upgradeRange(WriteTransaction tx, long afterId, long lastId) {
        fillTermStarts(tx, StoredClaim.class, "id", afterId, lastId, _ -> tx.getRecordedTime());
        fillTermStarts(tx, ClaimReportFieldsHistory.class, "claimId", afterId, lastId, FieldsRow::knownFrom);
    }

    /** {@code policyKnownAt} gives the recorded time at which a row's policy is read. */
    private void fillTermStarts(
            WriteTransaction tx,
            Class<?> entity,
            String claimIdField,
            long afterId,
            long lastId,
            Function<FieldsRow, Instant> policyKnownAt) {
        String select = "select id, reportFields, knownFrom from %s where %s > ?1 and %2$s <= ?2"
                .formatted(entity.getName(), claimIdField);
        List<FieldsRow> rows =
                tx.createQuery(entity, FieldsRow.class, select, afterId, lastId).getResultList();
        Map<PolicyNumber, Timeline> policies = timelines.loadTimelines(
                tx, rows.stream().map(FieldsRow::getPolicyNumber).collect(toSet()));
        Map<LocalDate, List<Long>> idsByTermStart = new HashMap<>();
        for (FieldsRow row : rows) {
            Timeline timeline = requireNonNull(policies.get(row.getPolicyNumber()));
            LocalDate termStart =
                    row.reportFields().findTermStart(timeline.filterByRecordedTime(policyKnownAt.apply(row)));
            if (termStart != null) {
                idsByTermStart
                        .computeIfAbsent(termStart, _ -> new ArrayList<>())
                        .add(row.id());
            }
        }
        String update = "update " + entity.getName() + " set reportFields.termStart = ?1 where id in ?2";
        idsByTermStart.forEach((termStart, ids) -> tx.executeUpdate(update, termStart, ids));
    }
}
