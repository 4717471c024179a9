package org.novaris.api.policy;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Amount;

/** A request to add the next term. If {@code expirationDate} is null, the term has the duration of the previous one. */
public record Renewal(
        @Amount @Nullable BigDecimal premium, @Nullable LocalDate expirationDate) implements ChangeRequest {}
