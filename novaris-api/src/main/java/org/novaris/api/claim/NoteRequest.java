package org.novaris.api.claim;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

/** A request to add a note to a claim. */
public record NoteRequest(@NotNull @Size(max = 10_000) String text) {}
