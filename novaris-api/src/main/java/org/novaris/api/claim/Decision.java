package org.novaris.api.claim;

import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;

/** The reason for approving, rejecting or voiding an entry, reopening a claim or clearing a flag. */
public record Decision(@Size(max = 2000) @Nullable String reason) {
    /** Returns {@code reason}, or throws a {@link Refusal} if it is null. */
    public String requireReason() {
        if (reason == null) {
            throw Refusal.ofInvalidField("reason", "is required");
        }
        return reason;
    }
}
