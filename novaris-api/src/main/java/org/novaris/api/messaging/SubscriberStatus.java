package org.novaris.api.messaging;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The status of a built-in listener. {@code changedBy} and {@code changedAt} record its last pause or resume. */
public record SubscriberStatus(
        String name,
        boolean paused,
        @Nullable String changedBy,
        @Nullable Instant changedAt) {}
