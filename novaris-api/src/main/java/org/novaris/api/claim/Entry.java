package org.novaris.api.claim;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;

/**
 * An entry in a claim's ledger.
 *
 * @param voids the id of the entry that this entry reverses
 * @param decidedBy the account that approved, rejected or withdrew the entry
 * @param totals the claim's totals after the entry; present in the response to a change, and null in lists
 */
public record Entry(
        String id,
        Type type,
        Kind kind,
        @Nullable Code coverage,
        BigDecimal amount,
        LocalDate date,
        Status status,
        @Nullable String payee,
        boolean exGratia,
        @Nullable String reason,
        @Nullable String voids,
        String recordedBy,
        Instant recordedAt,
        @Nullable String decidedBy,
        @Nullable Totals totals) {

    @Schema(name = "Entry.Type")
    public enum Type {
        RESERVE,
        PAYMENT,
        RECOVERY,
        VOID,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }

    @Schema(name = "Entry.Kind")
    public enum Kind {
        INDEMNITY,
        EXPENSE,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }

    @Schema(name = "Entry.Status")
    public enum Status {
        POSTED,
        PENDING_APPROVAL,
        REJECTED,
        WITHDRAWN,
        VOIDED,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }
}
