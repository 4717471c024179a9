package org.novaris.api.claim;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;

/**
 * A claim with its latest assessment. A partner receives only the submitted fields, the claim number and the status;
 * the other fields are null.
 *
 * @param actionDue the deadline for the first note or ledger entry; null once one exists
 * @param decisionDue the deadline for an indemnity payment or closure; null once one exists
 * @param notices the inconsistencies between a closure and the payments; present only in the response to a closure
 */
public record Claim(
        ClaimNumber claimNumber,
        @Nullable String reference,
        Status status,
        PolicyNumber policyNumber,
        LocalDate lossDate,
        @Nullable LocalDate noticeDate,
        @Nullable Code cause,
        @Nullable String description,
        @Nullable Currency currency,
        List<Loss> losses,
        String submittedBy,
        @Nullable Integer version,
        @Nullable Set<Flag> flags,
        @Nullable String assignee,
        @Nullable Closure closure,
        @Nullable LocalDate closedDate,
        @Nullable LocalDate actionDue,
        @Nullable LocalDate decisionDue,
        @Nullable Assessment assessment,
        @Nullable Totals totals,
        @Nullable List<String> notices) {

    public Claim withNotices(List<String> closureNotices) {
        return new Claim(
                claimNumber,
                reference,
                status,
                policyNumber,
                lossDate,
                noticeDate,
                cause,
                description,
                currency,
                losses,
                submittedBy,
                version,
                flags,
                assignee,
                closure,
                closedDate,
                actionDue,
                decisionDue,
                assessment,
                totals,
                closureNotices);
    }

    @Schema(name = "Claim.Status")
    public enum Status {
        OPEN,
        CLOSED,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }
}
