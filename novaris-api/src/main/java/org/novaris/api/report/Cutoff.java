package org.novaris.api.report;

import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Limits the records that a report includes. The same two values reproduce the same report at any later time.
 *
 * @param asOf excludes records that took effect or were first notified after this date; if it is null, none is excluded
 *     and premium is earned up to the date of {@code knownAt}
 * @param knownAt excludes records that were recorded after this instant; the current time by default
 */
public record Cutoff(@Nullable LocalDate asOf, @Nullable Instant knownAt) {
    public static final Cutoff NONE = new Cutoff(null, null);
}
