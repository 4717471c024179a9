package org.novaris.api.policy;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A request to restore cancelled cover from {@code effectiveDate}. The cancelled days before it remain uncovered.
 *
 * @param termVersion selects one of several cancelled terms that include the date, by the version that added it
 */
public record Reinstatement(
        @NotNull LocalDate effectiveDate,
        @Size(max = 2000) @Nullable String reason,
        @Nullable Integer termVersion) implements ChangeRequest {

    /** Creates a reinstatement of the most recently changed term that includes {@code effectiveDate}. */
    public Reinstatement(LocalDate effectiveDate, @Nullable String reason) {
        this(effectiveDate, reason, null);
    }
}
