package org.novaris.api.importing;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The parsed header and first rows of an import file, with the mapping of its columns to fields.
 *
 * @param rows the first data rows, with a cell for each header
 */
public record ImportPreview(List<String> headers, List<Match> fields, List<List<String>> rows) {
    /** Replaces null cells with empty strings, so that every cell retains its column index. */
    public ImportPreview {
        headers = replaceNullCells(headers);
        rows = rows.stream().map(ImportPreview::replaceNullCells).toList();
    }

    private static List<String> replaceNullCells(List<String> cells) {
        return cells.stream().map(cell -> requireNonNullElse(cell, "")).toList();
    }

    /** An import field. {@code column} is the header that it is mapped to, or null if it is unmapped. */
    @Schema(name = "ImportPreview.Match")
    public record Match(
            String field, boolean required, @Nullable String column) {}
}
