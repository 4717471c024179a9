package org.novaris.api.claim;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Amount;
import org.novaris.api.Code;

/**
 * A request to record a reserve, payment or recovery.
 *
 * @param coverage required for indemnity reserves and payments
 * @param exGratia allows a payment above the assessed payable; it requires a {@code reason} and a second person's
 *     approval
 */
public record EntryRequest(
        @NotNull Entry.Type type,
        Entry.Kind kind,
        @Nullable Code coverage,
        @NotNull @Amount BigDecimal amount,
        @Nullable LocalDate date,
        @Size(max = 200) @Nullable String payee,
        boolean exGratia,
        @Size(max = 2000) @Nullable String reason) {
    public EntryRequest {
        kind = requireNonNullElse(kind, Entry.Kind.INDEMNITY);
    }
}
