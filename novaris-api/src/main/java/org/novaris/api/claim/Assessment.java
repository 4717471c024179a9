package org.novaris.api.claim;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;

/**
 * The amount that the policy, as of the loss date, pays for a claim, with the reasons.
 *
 * @param currency the claim's currency; null if the claim specifies none and its policy is unmatched
 * @param policyVersion the version of the policy that was assessed; null if the policy is unmatched
 */
public record Assessment(
        Outcome outcome,
        BigDecimal payable,
        @Nullable Currency currency,
        @Nullable Integer policyVersion,
        String reason,
        List<Line> lines) {

    @Schema(name = "Assessment.Outcome")
    public enum Outcome {
        COVERED,
        NEEDS_REVIEW,
        NO_COVER_FOUND,
        POLICY_UNMATCHED,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }

    /** The assessment of one coverage. {@code deductible} and {@code limit} are null if the coverage does not apply. */
    @Schema(name = "Assessment.Line")
    public record Line(
            Code coverage,
            BigDecimal claimed,
            @Nullable BigDecimal deductible,
            @Nullable BigDecimal limit,
            BigDecimal payable,
            String reason) {}

    public BigDecimal getPayable(Code coverage) {
        return lines.stream()
                .filter(line -> line.coverage().equals(coverage))
                .map(Line::payable)
                .findFirst()
                .orElse(BigDecimal.ZERO);
    }

    /** Returns whether {@code other} has the same outcome, currency and payable amounts. Ignores the reason texts. */
    public boolean hasSameResult(Assessment other) {
        return outcome == other.outcome
                && Objects.equals(currency, other.currency)
                && lines.stream().allMatch(line -> line.payable().compareTo(other.getPayable(line.coverage())) == 0);
    }
}
