package org.novaris.policy;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.novaris.api.PolicyNumber;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;

/** Queries policies and their changes. */
final class PolicyRepository {
    /** H2 retains the order of outer joins, so it starts at the indexed table. No row lacks a match. */
    private static final String SELECT_BY_POLICY = """
            select c.id, p.id as policy_id, p.policy_number, p.policy_key, c.body, d.holder_name, d.holder_email, d.reason
            from stored_policy p left join policy_change c on c.policy_id = p.id
            left join change_personal_data d on d.id = c.id""";

    /** A row lacks its personal data only until {@link PolicyChangeUpgrade} has converted it. */
    private static final String SELECT_BY_CHANGE = """
            select c.id, p.id as policy_id, p.policy_number, p.policy_key, c.body, d.holder_name, d.holder_email, d.reason
            from policy_change c left join stored_policy p on p.id = c.policy_id
            left join change_personal_data d on d.id = c.id""";

    static final BatchLoader<ChangeRow, String> CHANGES_BY_POLICY_KEY = new BatchLoader<>(
            ChangeRow.class,
            ChangeRow::policyKey,
            (tx, keys) ->
                    findChanges(tx, SELECT_BY_POLICY + " where p.policy_key = any(?1)", keys.toArray(String[]::new)));

    private PolicyRepository() {}

    static List<ChangeRow> findChangesByPolicyIds(ReadTransaction tx, Collection<Long> policyIds) {
        return findChanges(
                tx,
                SELECT_BY_POLICY + " where p.id = any(?1)",
                policyIds.stream().distinct().toArray(Long[]::new));
    }

    /** Returns the next {@code maxCount} changes of all policies, in id order. */
    static List<ChangeRow> findChangesAfter(ReadTransaction tx, long afterId, int maxCount) {
        List<Long> ids = tx.createQuery(
                        StoredChange.class,
                        Long.class,
                        "select id from StoredChange where id > ?1 order by id",
                        afterId)
                .setMaxResults(maxCount)
                .getResultList();
        return findChanges(tx, SELECT_BY_CHANGE + " where c.id = any(?1)", ids.toArray(Long[]::new));
    }

    /** Returns the numbers of the policies with {@code policyKey}, oldest first. */
    static List<PolicyNumber> findNumbers(ReadTransaction tx, String policyKey) {
        return tx.createEntityQuery(StoredPolicy.class, "where policyKey = ?1", policyKey).getResultList().stream()
                .sorted(Comparator.comparingLong(StoredPolicy::getId))
                .map(StoredPolicy::getPolicyNumber)
                .toList();
    }

    /** Every change has a {@link ChangePersonalData} row, so flushing that table also flushes the other two. */
    private static List<ChangeRow> findChanges(ReadTransaction tx, String sql, Object[] keys) {
        return tx.findRowsByKeys(ChangePersonalData.class, ChangeRow.class, sql, keys).stream()
                .sorted(Comparator.comparingLong(ChangeRow::id))
                .toList();
    }
}
