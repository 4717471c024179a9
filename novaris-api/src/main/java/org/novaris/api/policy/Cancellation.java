package org.novaris.api.policy;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A request to cancel a policy. {@code effectiveDate} is the first day without cover.
 *
 * @param keepLaterTerms whether to cancel only the term that includes {@code effectiveDate}, and leave the other terms
 *     in force
 */
public record Cancellation(
        @NotNull LocalDate effectiveDate,
        @Size(max = 2000) @Nullable String reason,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean keepLaterTerms)
        implements ChangeRequest {

    /** Creates a cancellation that also cancels the later terms. */
    public Cancellation(LocalDate effectiveDate, @Nullable String reason) {
        this(effectiveDate, reason, false);
    }
}
