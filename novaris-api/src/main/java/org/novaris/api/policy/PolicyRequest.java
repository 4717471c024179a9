package org.novaris.api.policy;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Amount;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;

/** One term of a policy. It includes its effective date and excludes its expiration date. */
public record PolicyRequest(
        @Nullable PolicyNumber policyNumber,
        @NotNull Code product,
        @NotNull Currency currency,
        @Amount @Nullable BigDecimal premium,
        @NotNull @Valid Holder holder,
        @NotNull LocalDate effectiveDate,
        @NotNull LocalDate expirationDate,
        DeductibleBasis deductibleBasis,

        @NotNull @Size(min = 1, max = 200, message = "must have 1 to 200 entries")
        List<@NotNull @Valid Coverage> coverages)
        implements ChangeRequest {
    public PolicyRequest {
        deductibleBasis = requireNonNullElse(deductibleBasis, DeductibleBasis.PER_COVERAGE);
    }
}
