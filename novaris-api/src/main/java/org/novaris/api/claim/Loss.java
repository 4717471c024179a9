package org.novaris.api.claim;

import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Amount;
import org.novaris.api.Code;

/** The loss that is claimed under one coverage. {@code amount} is null while it is unknown. */
public record Loss(@NotNull Code coverage, @Amount @Nullable BigDecimal amount) {}
