package org.novaris.imports.file;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.stream.Collectors;
import org.novaris.api.importing.ImportOptions;

/** Parses a file of references, dates and USD amounts, and formats each row group as one string. */
final class ParsedFile {
    static final Field REFERENCE = Field.ofRequired("reference", Field.Type.IDENTIFIER);
    static final Field DATE = Field.ofOptional("lossDate", Field.Type.DATE);
    static final Field AMOUNT = Field.ofOptional("amount", Field.Type.AMOUNT);
    static final List<Field> FIELDS = List.of(REFERENCE, DATE, AMOUNT);
    static final LocalDate TODAY = LocalDate.of(2026, 1, 1);

    final List<String> groups = new ArrayList<>();
    final List<String> notices;
    final long memoryBytes;

    ParsedFile(Path path, String... query) throws IOException {
        var options = ImportOptions.fromQuery(Arrays.stream(query)
                .map(parameter -> parameter.split("=", 2))
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1])));
        try (var file = new ImportFile(path, FIELDS, options, TODAY)) {
            notices = file.scanRows(row -> row.getRawText(REFERENCE));
            memoryBytes = file.getMemoryBytes();
            file.forEachGroup(
                    rows -> groups.add(rows.stream().map(ParsedFile::formatRow).collect(Collectors.joining(" + "))),
                    (first, size) -> groups.add("too many: " + size));
        }
    }

    private static String formatRow(Row row) {
        try {
            BigDecimal amount = row.getAmount(AMOUNT, Currency.getInstance("USD"));
            return row.getValue(REFERENCE, String.class) + " " + row.getDate(DATE) + " "
                    + (amount == null ? null : amount.stripTrailingZeros().toPlainString());
        } catch (InvalidRowException invalid) {
            return "row " + invalid.getProblems().getFirst().row() + ": " + invalid.getMessage();
        }
    }
}
