package org.novaris.api.claim;

import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** A request to assign a claim to an adjuster. A null {@code assignee} removes the assignment. */
public record Assignment(@Size(max = 100) @Nullable String assignee) {}
