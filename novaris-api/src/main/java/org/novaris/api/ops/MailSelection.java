package org.novaris.api.ops;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.event.Notification;

/**
 * Selects the unsent e-mails that match every non-null field. At least one of {@code eventIds}, {@code since} and
 * {@code status} is required.
 *
 * @param since the earliest {@code createdAt}
 * @param status {@code HELD}, {@code FAILED} or {@code NO_ADDRESS}; if it and {@code eventIds} are null, the selection
 *     matches {@code HELD} and {@code FAILED}
 * @param until excludes e-mails whose status changed after this instant
 */
public record MailSelection(
        @Size(max = 1000, message = "may have at most 1000 entries") @Nullable
        List<@NotNull Long> eventIds,

        @Nullable Instant since,
        Notification.@Nullable Status status,
        @Nullable Instant until) {}
