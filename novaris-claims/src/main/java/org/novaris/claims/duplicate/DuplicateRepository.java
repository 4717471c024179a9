package org.novaris.claims.duplicate;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.query.SelectionQuery;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;

/** The queries for claims with the same {@link DuplicateClaimKey}, and for {@link DuplicateFlagTask}. */
public final class DuplicateRepository {
    /** Loads at most one claim for each key, because a key can have thousands. */
    static final BatchLoader<StoredClaim, DuplicateClaimKey> ANY_BY_KEY =
            new BatchLoader<>(StoredClaim.class, DuplicateClaimKey::of, (tx, keys) -> findOneClaimPerKey(tx, keys, ""));

    private DuplicateRepository() {}

    /** Returns those of {@code keys} that have a claim which was not imported from {@code importFile}. */
    public static Set<DuplicateClaimKey> findClaimedOutside(
            ReadTransaction tx, List<DuplicateClaimKey> keys, UUID importFile) {
        List<DuplicateClaimKey> keysWithClaims = findOneClaimPerKey(tx, keys, "").stream()
                .map(DuplicateClaimKey::of)
                .toList();
        // Each condition is one range of claim_by_loss. With "is distinct from", all the file's claims would be read.
        return Stream.of("and c.possible_duplicate = false", "and c.possible_duplicate = true")
                .flatMap(flag -> Stream.of(
                        findOneClaimPerKey(tx, keysWithClaims, flag + " and c.import_file is null"),
                        findOneClaimPerKey(tx, keysWithClaims, flag + " and c.import_file < ?3", importFile),
                        findOneClaimPerKey(tx, keysWithClaims, flag + " and c.import_file > ?3", importFile)))
                .flatMap(List::stream)
                .map(DuplicateClaimKey::of)
                .collect(Collectors.toSet());
    }

    static boolean hasDuplicates(ReadTransaction tx, DuplicateFlagTask task) {
        return !selectDuplicates(tx, task, "").setMaxResults(1).getResultList().isEmpty();
    }

    /** The order is that of the index {@code claim_by_loss}, so the database reads no flagged claim. */
    static List<StoredClaim> findUnflaggedDuplicates(ReadTransaction tx, DuplicateFlagTask task, int maxCount) {
        return selectDuplicates(
                        tx,
                        task,
                        " and possibleDuplicate = false"
                                + " order by policyKey, reportFields.lossDate, possibleDuplicate, importFile")
                .setMaxResults(maxCount)
                .getResultList();
    }

    static Optional<DuplicateFlagTask> findOldestTask(ReadTransaction tx) {
        return tx.createEntityQuery(DuplicateFlagTask.class, "order by id")
                .setMaxResults(1)
                .uniqueResultOptional();
    }

    /** Stores {@code task} unless a stored task selects the same claims. */
    static void insertTaskIfAbsent(WriteTransaction tx, DuplicateFlagTask task) {
        if (tx.createEntityQuery(
                        DuplicateFlagTask.class,
                        "where policyKey = ?1 and lossDate = ?2 and policyNumber = ?3 and unmatched = ?4",
                        task.policyKey,
                        task.lossDate,
                        task.policyNumber,
                        task.unmatched)
                .getResultList()
                .isEmpty()) {
            task.id = tx.allocateId(DuplicateFlagTask.class);
            tx.insert(task);
        }
    }

    static void deleteTask(WriteTransaction tx, DuplicateFlagTask task) {
        tx.executeUpdate("delete from DuplicateFlagTask where id = ?1", task.id);
    }

    /** Matched claims have their policy's exact number, which separates policies whose numbers collide. */
    private static SelectionQuery<StoredClaim> selectDuplicates(
            ReadTransaction tx, DuplicateFlagTask task, String clauses) {
        return tx.createEntityQuery(
                StoredClaim.class,
                "where policyKey = ?1 and reportFields.lossDate = ?2 and id <> ?3"
                        + " and (reportFields.policyNumber = ?4 or policyVersion = 0 or ?5 = true)" + clauses,
                task.policyKey,
                task.lossDate,
                task.claimId,
                task.policyNumber,
                task.unmatched);
    }

    private static List<StoredClaim> findOneClaimPerKey(
            ReadTransaction tx, List<DuplicateClaimKey> keys, String condition, Object... conditionParameters) {
        if (keys.isEmpty()) {
            return List.of();
        }
        String[] policyKeys = keys.stream().map(DuplicateClaimKey::policyKey).toArray(String[]::new);
        LocalDate[] lossDates = keys.stream().map(DuplicateClaimKey::lossDate).toArray(LocalDate[]::new);
        return tx.findBySqlCondition(
                StoredClaim.class,
                """
                id in (select (select c.id from stored_claim c where c.policy_key = k.policy and c.loss_date = k.lost %s limit 1)
                       from unnest(cast(?1 as varchar array), cast(?2 as date array)) as k(policy, lost))""".formatted(condition),
                Stream.concat(Stream.<Object>of(policyKeys, lossDates), Stream.of(conditionParameters))
                        .toArray());
    }
}
