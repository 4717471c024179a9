package org.novaris.claims;

import jakarta.data.Limit;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Flag;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyChange.LaterTerm;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.policy.PolicyNumberCollisions;

/**
 * Loads {@link StoredClaim} rows by their keys, in the caller's transaction, so that a batch of writes shares queries.
 */
public final class ClaimRepository {
    public static final BatchLoader<StoredClaim, Long> BY_ID = BatchLoader.createForId(StoredClaim.class);

    public static final BatchLoader<StoredClaim, String> BY_LOOKUP_KEY =
            BatchLoader.createForColumn(StoredClaim.class, "lookup_key", StoredClaim::getLookupKey, String[]::new);

    /** Loads at most one claim for each policy key. */
    static final BatchLoader<StoredClaim, String> ANY_BY_POLICY_KEY = new BatchLoader<>(
            StoredClaim.class,
            StoredClaim::getPolicyKey,
            (tx, policyKeys) ->
                    tx.findBySqlCondition(StoredClaim.class, """
                    id in (select (select c.id from stored_claim c where c.policy_key = k.policy limit 1)
                           from unnest(cast(?1 as varchar array)) as k(policy))""", (Object) policyKeys.toArray(String[]::new)));

    private ClaimRepository() {}

    /** Returns a page of the claims to reassess: from the effective date of {@code change} until its last term ends. */
    public static Page<StoredClaim> findAffectedClaims(
            ReadTransaction tx, Policy changed, PolicyChange change, Paging paging) {
        PolicyNumber number = changed.policyNumber();
        LocalDate endDate = change.laterTerms().stream()
                .map(LaterTerm::expirationDate)
                .reduce(changed.expirationDate(), BinaryOperator.maxBy(Comparator.naturalOrder()));
        return paging.fetchPage(pageRequest -> tx.getRepository(ClaimListRepository.class)
                .findAssessedBefore(
                        number.toKey(),
                        number.value(),
                        !PolicyNumberCollisions.isColliding(tx, number),
                        changed.version(),
                        changed.asOf(),
                        endDate,
                        pageRequest));
    }

    public static List<StoredClaim> findFlaggedClaims(
            ReadTransaction tx, PolicyNumber policyNumber, Flag flag, int maxCount) {
        return tx.getRepository(ClaimListRepository.class)
                .findByFlag(policyNumber.toKey(), policyNumber.value(), flag.name(), Limit.of(maxCount));
    }

    /** Rejects the request with 404 if no claim has {@code number}. */
    public static StoredClaim loadClaim(ReadTransaction tx, ClaimNumber number) {
        return tx.findById(StoredClaim.class, number.id()).orElseThrow(() -> createNotFoundError(number));
    }

    /** Returns the claims that have one of {@code ids}, in no particular order. */
    public static List<StoredClaim> findByIds(ReadTransaction tx, List<Long> ids) {
        return BY_ID.query().apply(tx, ids);
    }

    /** Finds, in one query, the claims of staff and imports that have these normalized {@code references}. */
    public static Map<String, StoredClaim> findStaffClaims(ReadTransaction tx, List<String> references) {
        return BY_LOOKUP_KEY.query().apply(tx, references).stream()
                .filter(claim -> claim.isFrom(LossNotice.STAFF))
                .collect(Collectors.toMap(StoredClaim::getLookupKey, claim -> claim));
    }

    static Refusal createNotFoundError(ClaimNumber number) {
        return Refusal.ofNotFound("claim " + number);
    }
}
