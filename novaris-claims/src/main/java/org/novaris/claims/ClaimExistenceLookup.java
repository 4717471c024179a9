package org.novaris.claims;

import jakarta.enterprise.context.ApplicationScoped;
import org.novaris.api.PolicyNumber;
import org.novaris.platform.store.BatchLoader;
import org.novaris.policy.ClaimLookup;

/** Tests whether a policy number has claims by selecting at most one of them. */
@ApplicationScoped
class ClaimExistenceLookup implements ClaimLookup {

    @Override
    public BatchLoader.Key<?, String> createBatchKey(PolicyNumber number) {
        return ClaimRepository.ANY_BY_POLICY_KEY.createKey(number.toKey());
    }
}
