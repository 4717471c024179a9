package org.novaris.imports.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.importing.ImportPreview;

/**
 * An uploaded file. {@link #scanRows} reads all of it first, so that a corrupt or ambiguous file is rejected before
 * anything is stored. {@link #forEachGroup} then iterates over the rows.
 */
public final class ImportFile implements Closeable {
    public static final int MAX_MEGABYTES = 500;
    static final long MAX_BYTES = (long) MAX_MEGABYTES << 20;
    private static final int PREVIEW_ROWS = 10;

    private @Nullable Workbook workbook;
    private final ColumnMapping columnMapping;
    private final FormatDetector<LocalDate> dateFormat;
    private final FormatDetector<AmountParser.ParsedAmount> amountFormat;
    private final RowSpool spool;

    public ImportFile(Path file, List<Field> fields, ImportOptions options, LocalDate today) throws IOException {
        requireKnownFields("column.", options.columns().keySet(), fields);
        requireKnownFields("value.", options.values().keySet(), fields);
        dateFormat = DateParser.createFormatDetector(options.dateOrder(), today);
        amountFormat = AmountParser.createFormatDetector(options.decimal());
        workbook = Workbook.isWorkbook(file) ? new Workbook(file) : null;
        try {
            List<Sheet> sheets = workbook == null
                    ? CsvSheet.createCandidates(file, options.encoding())
                    : workbook.listSheets(options.sheet());
            columnMapping = HeaderDetector.detectMapping(sheets, fields, options);
            spool = new RowSpool();
        } catch (IOException | RuntimeException e) {
            closeSource();
            throw e;
        }
    }

    /** Returns an upper bound of the heap that importing {@code file} needs, assuming rows of two bytes. */
    public static long estimateMaxMemoryBytes(Path file) throws IOException {
        long bytes = Workbook.isWorkbook(file) ? Workbook.readDeclaredSize(file) : Files.size(file);
        return Math.min(RowSpool.MAX_ROWS, bytes / 2) * RowSpool.BYTES_PER_ROW;
    }

    /** Returns the heap that the import needs for the rows that {@link #scanRows} has counted. */
    public long getMemoryBytes() {
        return (long) getRowCount() * RowSpool.BYTES_PER_ROW;
    }

    private static void requireKnownFields(String prefix, Set<String> optionNames, List<Field> fields) {
        List<String> fieldNames = fields.stream().map(Field::name).toList();
        for (String name : optionNames) {
            if (!fieldNames.contains(name)) {
                throw Refusal.ofInvalidField(
                        prefix + name, "names no field; the fields are " + String.join(", ", fieldNames));
            }
        }
    }

    public ImportPreview createPreview() throws IOException {
        List<String> headers = columnMapping.getHeader().getTexts();
        List<List<String>> rows = new ArrayList<>();
        readDataLines(line -> rows.add(IntStream.range(0, headers.size())
                        .mapToObj(i -> line.getCell(i).text())
                        .toList())
                && rows.size() < PREVIEW_ROWS);
        return new ImportPreview(
                headers,
                columnMapping.getFields().stream()
                        .map(field -> new ImportPreview.Match(
                                field.name(), field.required(), columnMapping.findColumnHeader(field)))
                        .toList(),
                rows);
    }

    /** Copies all rows to the spool and closes the source file. Returns the notices about formats and unused columns. */
    public List<String> scanRows(Function<Row, String> groupKey) throws IOException {
        columnMapping.requireValidMapping();
        UnusedColumns unusedColumns = columnMapping.createUnusedColumns();
        readDataLines(line -> {
            var row = new SpooledRow(
                    line.number(),
                    columnMapping.hasWrongColumnCount(line),
                    unusedColumns.computeChecksum(line),
                    columnMapping.selectCells(line));
            observeFormats(row);
            Uncheck.run(() -> spool.addRow(groupKey.apply(new Row(this, row)), row));
            return true;
        });
        closeSource();
        List<String> notices = new ArrayList<>();
        dateFormat.resolveFormat().ifPresent(notices::add);
        amountFormat.resolveFormat().ifPresent(notices::add);
        if (!columnMapping.listUnusedColumns().isEmpty()) {
            notices.add("Columns not used: " + ColumnMapping.formatHeaders(columnMapping.listUnusedColumns()) + ".");
        }
        return notices;
    }

    /**
     * Passes each group of rows with the same key to {@code reader}, in file order. A row with an empty key is its own
     * group. For a group over the size limit, {@code oversizeHandler} receives the first row and the row count instead.
     */
    public void forEachGroup(Consumer<List<Row>> reader, ObjIntConsumer<Row> oversizeHandler) throws IOException {
        spool.forEachGroup(
                group -> reader.accept(group.map(row -> new Row(this, row)).toList()),
                (first, size) -> oversizeHandler.accept(new Row(this, first), size));
    }

    public int getRowCount() {
        return spool.getRowCount();
    }

    private void observeFormats(SpooledRow row) {
        for (int i = 0; i < row.cells().size() && !row.wrongColumnCount(); i++) {
            Cell cell = row.cells().get(i);
            Field.Type type = columnMapping.getFields().get(i).type();
            if (type == Field.Type.DATE && cell.hasValue()) {
                dateFormat.observeValue(cell.text(), row.number());
            } else if (type == Field.Type.AMOUNT && cell.hasValue() && !cell.numeric()) {
                amountFormat.observeValue(cell.text(), row.number());
            }
        }
    }

    private void readDataLines(Predicate<Line> reader) throws IOException {
        columnMapping
                .getSheet()
                .readLines(line -> line.number() <= columnMapping.getHeader().number() || reader.test(line));
    }

    ColumnMapping getColumnMapping() {
        return columnMapping;
    }

    FormatDetector<LocalDate> getDateFormat() {
        return dateFormat;
    }

    FormatDetector<AmountParser.ParsedAmount> getAmountFormat() {
        return amountFormat;
    }

    @Override
    public void close() throws IOException {
        try (spool) {
            closeSource();
        }
    }

    private void closeSource() throws IOException {
        if (workbook != null) {
            workbook.close();
            workbook = null;
        }
    }
}
