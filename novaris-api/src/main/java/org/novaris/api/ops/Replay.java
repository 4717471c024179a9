package org.novaris.api.ops;

import jakarta.validation.constraints.NotNull;
import java.time.Instant;

/** A request to republish the events that were stored at or after {@code since}. */
public record Replay(@NotNull Instant since) {}
