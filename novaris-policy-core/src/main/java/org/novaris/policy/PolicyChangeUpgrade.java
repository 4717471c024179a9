package org.novaris.policy;

import jakarta.enterprise.context.Dependent;
import java.util.List;
import java.util.OptionalLong;
import org.novaris.api.Json;
import org.novaris.api.policy.PolicyChange;
import org.novaris.platform.store.DataUpgrade;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;

/**
 * Moves the personal data of stored changes to {@link ChangePersonalData}. It also normalizes the keys of policy
 * numbers that are not ASCII, which SQL cannot do, and then records the keys that several policies share.
 */
@Dependent
@UpgradeStep(name = "policy-personal-data", order = 10)
class PolicyChangeUpgrade implements DataUpgrade {
    private static final int CHUNK_SIZE = 2000;
    private static final String INSERT_COLLISIONS = """
            insert into StoredCollision (id, policyKey)
            select min(p.id), p.policyKey from StoredPolicy p group by p.policyKey
            having count(*) > 1 and p.policyKey not in (select c.policyKey from StoredCollision c)""";

    @Override
    public OptionalLong upgradeChunk(WriteTransaction tx, long afterId) {
        List<ChangeRow> rows = PolicyRepository.findChangesAfter(tx, afterId, CHUNK_SIZE);
        tx.getSession()
                .updateMultiple(rows.stream().map(row -> convertChange(tx, row)).toList());
        tx.getSession()
                .updateMultiple(rows.stream()
                        .filter(row ->
                                !row.policyKey().equals(row.toPolicyNumber().toKey()))
                        .map(row -> new StoredPolicy(row.policyId(), row.toPolicyNumber()))
                        .toList());
        if (rows.isEmpty()) {
            tx.executeUpdate(INSERT_COLLISIONS);
        }
        return rows.stream().mapToLong(ChangeRow::id).max();
    }

    private static StoredChange convertChange(WriteTransaction tx, ChangeRow row) {
        PolicyChange change = Json.readValue(row.body(), PolicyChange.class);
        tx.insert(new ChangePersonalData(row.id(), change));
        return new StoredChange(row.id(), row.policyId(), change);
    }
}
