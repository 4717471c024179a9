package org.novaris.claims.search;

import org.jspecify.annotations.Nullable;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimFilter;
import org.novaris.api.claim.Flag;

/** The lists of claims that require a user's action. Each is defined by a claim filter. */
public enum Worklist {
    OVERDUE(null),
    UNMATCHED(null),
    COVER_CHANGED(Flag.COVER_CHANGED),
    POSSIBLE_DUPLICATE(Flag.POSSIBLE_DUPLICATE),
    AWAITING_APPROVAL(null),
    PAID_OVER_PAYABLE(Flag.PAID_OVER_PAYABLE),
    PAID_OVER_AGGREGATE(Flag.PAID_OVER_AGGREGATE),
    RECOVERED_OVER_PAID(Flag.RECOVERED_OVER_PAID),
    NOTICE_BEFORE_LOSS(Flag.NOTICE_BEFORE_LOSS);

    private final @Nullable Flag flag;

    Worklist(@Nullable Flag flag) {
        this.flag = flag;
    }

    /** Closed claims are included if their cover changed or their amounts are flagged, since a payment may be wrong. */
    public ClaimFilter toFilter() {
        return new ClaimFilter(
                null,
                null,
                this == UNMATCHED || this == POSSIBLE_DUPLICATE || this == NOTICE_BEFORE_LOSS
                        ? Claim.Status.OPEN
                        : null,
                this == UNMATCHED ? Assessment.Outcome.POLICY_UNMATCHED : null,
                flag,
                null,
                null,
                null,
                this == OVERDUE ? true : null,
                this == AWAITING_APPROVAL ? true : null,
                null);
    }
}
