package org.novaris.api.policy;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Amount;
import org.novaris.api.Code;

/**
 * The terms for one type of loss. {@code limit} applies to each claim, and {@code aggregateLimit} to the whole term.
 */
public record Coverage(
        @NotNull Code code,
        @NotNull @Amount BigDecimal limit,
        @Amount BigDecimal deductible,
        @Amount @Nullable BigDecimal aggregateLimit) {
    public Coverage {
        deductible = requireNonNullElse(deductible, BigDecimal.ZERO);
    }
}
