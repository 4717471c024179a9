package org.novaris.api.claim;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;

/** A request to correct the non-null fields of a claim. {@code losses} replaces the whole list. */
public record Amendment(
        @Nullable PolicyNumber policyNumber,
        @Nullable LocalDate lossDate,

        @Size(max = 200, message = "may have at most 200 entries") @Nullable
        List<@NotNull @Valid Loss> losses,

        @NotNull @Size(max = 2000) String reason) {}
