package org.novaris.api.policy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;

/**
 * The response to a policy change: the resulting policy as of the change's effective date, and the change's effects.
 *
 * @param repeat true if the term already existed, so that nothing changed
 * @param notices warnings for the underwriter, such as a later change that sets the same field
 * @param affectedClaims for a dry run, the claims whose assessment would change
 */
public record ChangeResult(
        @JsonUnwrapped Policy policy,
        @Nullable BigDecimal premiumChange,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean repeat,
        List<String> notices,
        @Nullable List<AffectedClaim> affectedClaims) {

    @Schema(name = "ChangeResult.AffectedClaim")
    public record AffectedClaim(
            ClaimNumber claimNumber, LocalDate lossDate, BigDecimal payableBefore, BigDecimal payableAfter) {}

    /** Returns the stored version of the policy. For a dry run, this is the version before the change. */
    public int calculateStoredVersion() {
        return affectedClaims == null || repeat ? policy.version() : policy.version() - 1;
    }

    public ChangeResult withAffectedClaims(List<AffectedClaim> claims) {
        return new ChangeResult(policy, premiumChange, repeat, notices, claims);
    }
}
