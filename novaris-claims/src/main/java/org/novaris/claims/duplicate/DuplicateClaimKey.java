package org.novaris.claims.duplicate;

import java.time.LocalDate;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.BatchLoader;

/** A normalized policy number and a loss date. Claims with the same key are possible duplicates. */
public record DuplicateClaimKey(String policyKey, LocalDate lossDate) {

    public static DuplicateClaimKey of(ClaimRequest request) {
        return new DuplicateClaimKey(request.policyNumber().toKey(), request.lossDate());
    }

    static DuplicateClaimKey of(StoredClaim claim) {
        return new DuplicateClaimKey(claim.getPolicyKey(), claim.getLossDate());
    }

    /** Returns the key that a write must prefetch to detect duplicates. */
    public BatchLoader.Key<StoredClaim, DuplicateClaimKey> toPrefetchKey() {
        return DuplicateRepository.ANY_BY_KEY.createKey(this);
    }
}
