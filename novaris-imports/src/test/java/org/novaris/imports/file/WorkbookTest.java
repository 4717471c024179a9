package org.novaris.imports.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookTest {
    @TempDir
    Path directory;

    @Test
    void readsNumericAndDateCells() throws IOException {
        Path file = createWorkbook(book -> {
            book.newWorksheet("Read me").value(0, 0, "Exported in May");
            Worksheet sheet = addHeader(book.newWorksheet("Claims"));
            addRow(sheet, 3, 2013081805991L, 1.234);
            sheet.value(3, 2, LocalDateTime.of(2025, 4, 3, 23, 30));
            sheet.style(3, 2).format("m/d/yy h:mm").set();
            addRow(sheet, 4, 7, 0.1 + 0.2);
            sheet.value(4, 2, 45_000);
            addRow(sheet, 5, 8, 45_000);
            sheet.style(5, 3).format("d-mmm").set();
            addRow(sheet, 6, 1234567890123456000L, 1);
            addRow(sheet, 7, 9, 1);
            sheet.value(7, 2, 2025);
        });

        assertThat(new ParsedFile(file).groups)
                .containsExactly(
                        "2013081805991 2025-04-03 1.234",
                        "7 2023-03-15 0.3",
                        "row 6: amount \"2023-03-15\" is not an amount.",
                        "row 7: Reference \"1.23456789012346E+18\" has lost digits in a spreadsheet; format the column as text and fill it again.",
                        "row 8: Loss date \"2025\" is not a date.");
    }

    @Test
    void requiresSheetOptionWhenTwoSheetsMatch() throws IOException {
        Path file = createWorkbook(book -> {
            addRow(addHeader(book.newWorksheet("2024")), 3, 1, 10);
            addRow(addHeader(book.newWorksheet("2025")), 3, 2, 20);
        });

        assertThatThrownBy(() -> new ParsedFile(file)).hasMessageContainingAll("\"2024\", \"2025\"", "sheet=NAME");
        assertThat(new ParsedFile(file, "sheet=2025").groups).containsExactly("2 null 20");
    }

    @Test
    void estimatesMemoryFromUncompressedSize() throws IOException {
        Path file = createArchive(10 << 20);

        assertThat(file).content(StandardCharsets.ISO_8859_1).hasSizeLessThan(1000);
        assertThat(ImportFile.estimateMaxMemoryBytes(file)).isGreaterThan(100 << 20);
    }

    @Test
    void rejectsDeclaredSizeOverLimit() throws IOException {
        assertThatThrownBy(() -> new ParsedFile(createArchive(600 << 20))).hasMessageContaining("more than 500 MB");
    }

    @Test
    void rejectsArchiveLargerThanDeclared() throws IOException {
        assertThatThrownBy(() -> new ParsedFile(createArchive(10))).hasMessageContaining("more than it declares");
    }

    @Test
    void reportsUnsupportedWorkbookFormats() throws IOException {
        Path old = Files.write(directory.resolve("old.xls"), HexFormat.of().parseHex("d0cf11e0a1b11ae10000"));

        assertThatThrownBy(() -> new ParsedFile(old)).hasMessageContaining("Excel 97-2003");
        assertThatThrownBy(() -> new ParsedFile(createArchive(4000))).hasMessageContaining("not an XLSX workbook");
    }

    /** Creates a ZIP archive with one entry of 4,000 bytes, whose directory declares {@code size} bytes. */
    private Path createArchive(int size) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("xl/worksheets/sheet1.xml"));
            zip.write("<c/>".repeat(1000).getBytes(UTF_8));
        }
        int centralDirectoryOffset = bytes.toString(StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        byte[] archive = bytes.toByteArray();
        ByteBuffer.wrap(archive).order(ByteOrder.LITTLE_ENDIAN).putInt(centralDirectoryOffset + 24, size);
        return Files.write(directory.resolve("archive"), archive);
    }

    private Path createWorkbook(Consumer<org.dhatim.fastexcel.Workbook> content) throws IOException {
        Path file = directory.resolve("book.xls");
        try (var out = Files.newOutputStream(file);
                var book = new org.dhatim.fastexcel.Workbook(out, "test", "1.0")) {
            content.accept(book);
        }
        return file;
    }

    private static Worksheet addHeader(Worksheet sheet) {
        sheet.value(0, 0, "All claims");
        sheet.value(2, 1, "Reference");
        sheet.value(2, 2, "Loss date");
        sheet.value(2, 3, "amount");
        return sheet;
    }

    private static void addRow(Worksheet sheet, int row, long reference, double amount) {
        sheet.value(row, 1, reference);
        sheet.value(row, 3, amount);
    }
}
