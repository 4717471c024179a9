package org.novaris.api.claim;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** A request to close a claim. */
public record ClosureRequest(
        @NotNull Closure closure,
        @Size(max = 2000) @Nullable String reason) {}
