package org.novaris.api.claim;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Verbatim;

/** A notice of loss. {@code reference} is the sender's identifier of the claim, and makes the submission idempotent. */
public record ClaimRequest(
        @Size(max = 200) @Verbatim @Nullable String reference,
        @NotNull PolicyNumber policyNumber,
        @NotNull LocalDate lossDate,
        @Nullable LocalDate noticeDate,
        @Nullable Code cause,
        @Size(max = 10_000) @Nullable String description,
        @Nullable Currency currency,

        @Size(max = 200, message = "may have at most 200 entries")
        List<@NotNull @Valid Loss> losses) {
    public ClaimRequest {
        losses = requireNonNullElse(losses, List.of());
    }
}
