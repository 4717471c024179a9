package org.novaris.imports.file;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.importing.ImportOptions;

/** Maps each field to a column or a constant, given one line of a sheet as the header. */
final class ColumnMapping {
    private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^\\p{L}\\p{N}]");

    private final Sheet sheet;
    private final Line header;
    private final List<Field> fields;
    private final ImportOptions options;

    /** For each field, the indexes of the matching columns. A valid mapping has at most one per field. */
    private final List<List<Integer>> columns;

    ColumnMapping(Sheet sheet, Line header, List<Field> fields, ImportOptions options) {
        this.sheet = sheet;
        this.header = header;
        this.fields = fields;
        this.options = options;
        List<String> normalizedHeaders =
                header.getTexts().stream().map(ColumnMapping::normalizeHeader).toList();
        columns = fields.stream()
                .map(field -> findColumns(field, normalizedHeaders))
                .toList();
    }

    private List<Integer> findColumns(Field field, List<String> normalizedHeaders) {
        if (options.values().containsKey(field.name())) {
            return List.of();
        }
        String configuredHeader = options.columns().get(field.name());
        List<Integer> exact = configuredHeader == null
                ? List.of()
                : findIndexes(header.getTexts(), Cell.of(configuredHeader).text());
        return exact.isEmpty()
                ? findIndexes(normalizedHeaders, normalizeHeader(requireNonNullElse(configuredHeader, field.name())))
                : exact;
    }

    private static List<Integer> findIndexes(List<String> headers, String expected) {
        return IntStream.range(0, headers.size())
                .filter(i -> !expected.isEmpty() && headers.get(i).equals(expected))
                .boxed()
                .toList();
    }

    /** Gives the same result for "Policy Number", "policy_number" and "POLICYNUMBER". */
    private static String normalizeHeader(String header) {
        return NOT_ALPHANUMERIC
                .matcher(Normalizer.normalize(header, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    Sheet getSheet() {
        return sheet;
    }

    Line getHeader() {
        return header;
    }

    List<Field> getFields() {
        return fields;
    }

    long countMappedFields() {
        return columns.stream().filter(indexes -> !indexes.isEmpty()).count();
    }

    long countHeaderCells() {
        return header.cells().stream().filter(Cell::hasValue).count();
    }

    @Nullable
    String findColumnHeader(Field field) {
        List<Integer> indexes = columns.get(fields.indexOf(field));
        return indexes.isEmpty() ? null : header.getCell(indexes.get(0)).text();
    }

    List<String> listUnusedColumns() {
        return findUnusedIndexes().mapToObj(i -> header.getCell(i).text()).toList();
    }

    UnusedColumns createUnusedColumns() {
        return new UnusedColumns(
                findUnusedIndexes().boxed().toList(),
                header.getTexts().stream().map(ColumnMapping::normalizeHeader).toList());
    }

    private IntStream findUnusedIndexes() {
        return IntStream.range(0, header.cells().size())
                .filter(i ->
                        header.getCell(i).hasValue() && columns.stream().noneMatch(indexes -> indexes.contains(i)));
    }

    /** Rejects the file if a field matches several columns, or a required field matches none. */
    void requireValidMapping() {
        List<Field> missing = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            if (columns.get(i).size() > 1) {
                throw FileErrors.createOptionRequiredError(
                        "column." + field.name(),
                        "Several columns fit %s. Rename one, or give the exact header with column.%1$s=HEADER."
                                .formatted(field.name()));
            }
            if (columns.get(i).isEmpty() && !options.values().containsKey(field.name())) {
                if (field.required() || options.columns().containsKey(field.name())) {
                    missing.add(field);
                } else if (field.type() == Field.Type.AMOUNT) {
                    rejectSimilarHeader(field);
                }
            }
        }
        if (!missing.isEmpty()) {
            throw FileErrors.createOptionRequiredError(
                    "column." + missing.get(0).name(),
                    "No column was found for %s. The headers in row %d are %s. Name a column with column.%s=HEADER, or give all rows one value with value.%4$s=VALUE."
                            .formatted(
                                    missing.stream().map(Field::name).collect(Collectors.joining(", ")),
                                    header.number(),
                                    formatHeaders(header.getTexts()),
                                    missing.get(0).name()));
        }
    }

    /** Ignoring a misspelled header such as "Deductable" would import every term without its deductible. */
    private void rejectSimilarHeader(Field field) {
        for (String unused : listUnusedColumns()) {
            if (normalizeHeader(unused).contains(field.name().substring(0, 5))) {
                throw FileErrors.createOptionRequiredError(
                        "column." + field.name(),
                        "Is the column %s the field %s? If so, set column.%2$s=HEADER; if not, set value.%2$s=- to omit the field."
                                .formatted(FileErrors.quoteValue(unused), field.name()));
            }
        }
    }

    static String formatHeaders(List<String> headers) {
        return headers.stream()
                .filter(text -> !text.isEmpty())
                .limit(40)
                .map(FileErrors::quoteValue)
                .collect(Collectors.joining(", "));
    }

    /** Returns one cell for each field, in the order of the fields. */
    List<Cell> selectCells(Line line) {
        List<Cell> cells = new ArrayList<>(fields.size());
        for (int i = 0; i < fields.size(); i++) {
            String constant = options.values().get(fields.get(i).name());
            Cell cell = constant != null
                    ? Cell.of(constant)
                    : columns.get(i).isEmpty()
                            ? Cell.EMPTY
                            : line.getCell(columns.get(i).get(0));
            cells.add(
                    fields.get(i).type() == Field.Type.DATE && cell.date() != null
                            ? Cell.of(cell.date().toString())
                            : cell);
        }
        return cells;
    }

    /** Whether a CSV {@code line} has values after the header's last column, or ends before a mapped column. */
    boolean hasWrongColumnCount(Line line) {
        int size = line.cells().size();
        int expected = header.cells().size();
        if (size == expected || !sheet.isText()) {
            return false;
        }
        return size > expected
                ? line.cells().stream().skip(expected).anyMatch(Cell::hasValue)
                : columns.stream().flatMap(List::stream).anyMatch(column -> column >= size);
    }
}
