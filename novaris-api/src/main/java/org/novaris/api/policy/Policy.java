package org.novaris.api.policy;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;

/**
 * The state of one policy term on the date {@code asOf}.
 *
 * @param premium the premium for a full term with the cover of that date
 * @param termPremium the premium of the term after all its changes, pro rata by the days in force
 * @param version the number of changes to the policy, across all its terms
 */
public record Policy(
        PolicyNumber policyNumber,
        Code product,
        Currency currency,
        @Nullable BigDecimal premium,
        Holder holder,
        LocalDate effectiveDate,
        LocalDate expirationDate,
        DeductibleBasis deductibleBasis,
        List<Coverage> coverages,
        Status status,
        LocalDate asOf,
        int version,
        @Nullable BigDecimal termPremium) {

    @Schema(name = "Policy.Status")
    public enum Status {
        NOT_STARTED,
        IN_FORCE,
        CANCELLED,
        EXPIRED,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }

    public Optional<Coverage> findCoverage(Code code) {
        return coverages.stream()
                .filter(coverage -> coverage.code().equals(code))
                .findFirst();
    }
}
