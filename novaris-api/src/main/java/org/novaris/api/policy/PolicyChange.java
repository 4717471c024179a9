package org.novaris.api.policy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One change in a policy's history, with its author, its recorded time and its effective date.
 *
 * @param premiumChange in the currency of the changed term; it includes those of {@code laterTerms} in that currency
 * @param term the term that an issue or renewal added
 * @param endorsement the fields that an endorsement set
 * @param termVersion the version that added the changed term; null for an issue, a renewal, and a change that was
 *     recorded before terms could be rewritten
 * @param keepLaterTerms whether a cancellation left the other terms in force
 * @param laterTerms the other terms whose cover a cancellation ended or a reinstatement restored
 */
public record PolicyChange(
        int version,
        ChangeType type,
        LocalDate effectiveDate,
        Instant recordedAt,
        String recordedBy,
        @Nullable BigDecimal premiumChange,
        @Nullable String reason,
        @Nullable PolicyRequest term,
        @Nullable Endorsement endorsement,
        @Nullable Integer termVersion,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean keepLaterTerms,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<LaterTerm> laterTerms) {

    public PolicyChange {
        laterTerms = requireNonNullElse(laterTerms, List.of());
    }

    /** Another term that the change affected; {@code termVersion} is the version that added it. */
    @Schema(name = "PolicyChange.LaterTerm")
    public record LaterTerm(
            int termVersion,
            LocalDate effectiveDate,
            LocalDate expirationDate,
            Currency currency,
            @Nullable BigDecimal premiumChange) {}
}
