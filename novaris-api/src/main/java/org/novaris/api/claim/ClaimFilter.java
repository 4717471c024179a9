package org.novaris.api.claim;

import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Verbatim;

/**
 * The criteria of a claim search. Every non-null field must match.
 *
 * @param q a claim number, or a substring of a reference, policy number, cause or description
 */
public record ClaimFilter(
        @Verbatim @Nullable String reference,
        @Nullable PolicyNumber policyNumber,
        Claim.@Nullable Status status,
        Assessment.@Nullable Outcome outcome,
        @Nullable Flag flag,
        @Nullable String assignee,
        @Nullable LocalDate lossFrom,
        @Nullable LocalDate lossTo,
        @Nullable Boolean overdue,
        @Nullable Boolean pendingApproval,
        @Size(max = 200) @Nullable String q) {

    /** Returns a filter on {@code reference} and {@code policyNumber} only. */
    public static ClaimFilter ofIdentifiers(@Nullable String reference, @Nullable PolicyNumber policyNumber) {
        return new ClaimFilter(reference, policyNumber, null, null, null, null, null, null, null, null, null);
    }
}
