package org.novaris.api.ops;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A message whose processing failed permanently.
 *
 * @param source the subscriber that failed, or the queue from which the broker dead-lettered the message
 * @param body the message as text, truncated to 10,000 characters
 * @param resolvedBy the account that replayed or discarded the message
 */
public record DeadLetter(
        String id,
        String source,
        String cause,
        int attempts,
        String body,
        Status status,
        Instant failedAt,
        @Nullable String resolvedBy,
        @Nullable Instant resolvedAt) {

    @Schema(name = "DeadLetter.Status")
    public enum Status {
        WAITING,
        REPLAYED,
        DISCARDED,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }

    /** The count of the {@code WAITING} dead letters that have the same source and cause. */
    @Schema(name = "DeadLetter.Group")
    public record Group(String source, String cause, Long count, Instant lastFailedAt) {}

    /**
     * Selects the {@code WAITING} dead letters that match every non-null field. At least one of {@code ids}, {@code
     * source} and {@code cause} is required.
     *
     * @param until the latest {@code failedAt}; a group's {@code lastFailedAt} selects exactly what the group counted
     */
    @Schema(name = "DeadLetter.Selection")
    public record Selection(
            @Size(max = 1000, message = "may have at most 1000 entries") @Nullable
            List<@NotNull Long> ids,

            @Nullable String source,
            @Nullable String cause,
            @Nullable Instant until) {}
}
