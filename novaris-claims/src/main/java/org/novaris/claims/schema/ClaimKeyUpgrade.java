package org.novaris.claims.schema;

import jakarta.enterprise.context.Dependent;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.TextNormalizer;
import org.novaris.claims.ClaimRepository;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.DataUpgrade;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;

/**
 * Normalizes the policy keys and the references' lookup keys of stored claims. If another claim of the same sender has
 * the normalized lookup key, a claim retains its exact spelling as its key, which {@link LossNotice} tries first.
 */
@Dependent
@UpgradeStep(name = "claim-keys", order = 12)
class ClaimKeyUpgrade implements DataUpgrade {
    private static final int CHUNK_SIZE = 5000;
    private static final String SELECT_CHUNK = """
            select id, reportFields.policyNumber, policyKey, reference, partner from StoredClaim where id > ?1 order by id""";

    record Keys(
            Long id,
            String policyNumber,
            String policyKey,
            @Nullable String reference,
            String partner) {}

    @Override
    public OptionalLong upgradeChunk(WriteTransaction tx, long afterId) {
        List<Keys> claims = tx.createQuery(StoredClaim.class, Keys.class, SELECT_CHUNK, afterId)
                .setMaxResults(CHUNK_SIZE)
                .getResultList();
        for (Keys claim : claims) {
            String policyKey = new PolicyNumber(claim.policyNumber()).toKey();
            if (!policyKey.equals(claim.policyKey())) {
                tx.executeUpdate("update StoredClaim set policyKey = ?1 where id = ?2", policyKey, claim.id());
            }
            if (claim.reference() != null) {
                String lookupKey = TextNormalizer.normalizeIdentifier(claim.reference());
                if (!lookupKey.equals(claim.reference())
                        && tx.findByKey(ClaimRepository.BY_LOOKUP_KEY.createKey(lookupKey)).stream()
                                .noneMatch(other -> other.isFrom(claim.partner()))) {
                    tx.executeUpdate("update StoredClaim set lookupKey = ?1 where id = ?2", lookupKey, claim.id());
                }
            }
        }
        return claims.stream().mapToLong(Keys::id).max();
    }
}
