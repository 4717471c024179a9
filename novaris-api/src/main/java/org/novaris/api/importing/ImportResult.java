package org.novaris.api.importing;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The progress or final result of an import. {@code created}, {@code unchanged} and {@code rejected} count policy
 * terms, claims or ledger entries; a dry run reports the counts that a real import would have.
 *
 * @param rows the number of data rows in the file
 * @param rowsDone the number of rows processed so far
 * @param totalAmount the sum of the premiums or amounts of the accepted rows; null if their currencies differ
 * @param totals that sum for each currency
 * @param problems the first {@value #MAX_PROBLEMS} row errors, ordered by row
 * @param notices the detected formats, such as the date order, and the unused columns
 */
public record ImportResult(
        String id,
        ImportKind kind,
        boolean dryRun,
        Status status,
        int rows,
        int rowsDone,
        int created,
        int unchanged,
        int rejected,
        @Nullable BigDecimal totalAmount,
        List<Total> totals,
        List<RowProblem> problems,
        List<String> notices) {
    public static final int MAX_PROBLEMS = 1000;

    @Schema(name = "ImportResult.Status")
    public enum Status {
        RUNNING,
        DONE,
        /** A value that a later release added; see {@link org.novaris.api.Enums}. */
        @JsonEnumDefaultValue
        UNKNOWN
    }

    /** The sum in one currency. {@code currency} is null for claims that specify none and whose policy is unknown. */
    @Schema(name = "ImportResult.Total")
    public record Total(@Nullable Currency currency, BigDecimal amount) {}

    /** An error in one row. {@code row} is the spreadsheet's row number, and {@code column} is the file's header. */
    @Schema(name = "ImportResult.RowProblem")
    public record RowProblem(
            int row, @Nullable String column, @Nullable String value, String message) {}
}
