package org.novaris.api.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a report, with the cutoff that reproduces it. Only a paged bordereau has a {@code next} cursor. */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Report<T>(
        @Nullable LocalDate asOf,
        Instant knownAt,
        List<T> items,
        @Nullable String next) {}
