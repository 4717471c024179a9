package org.novaris.imports.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.api.Refusal;
import org.novaris.api.importing.ImportOptions;

class CsvFileTest {
    private static final String HEADER = "reference,lossDate,amount\n";

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "A,2025-01-31,1234.50",
                "\uFEFFreference,lossDate,amount\r\nA,2025-01-31,1234.50\r\n",
                "sep=;\nReference;Loss Date;AMOUNT\nA;31.01.2025;1.234,50",
                "amount\tloss_date\treference\n$1,234.50 \t31-Jan-25\tA",
                "Claims, January;\n\n\"reference\";\"lossDate\";\"amount\";Remarks\n;;;\nA;1/31/2025;1\u00a0234,5;x, y\n;;;\n",
                "reference, lossDate, amount,\n A , \"January 31, 2025\", \"USD 1,234.50\",",
                "reference|lossDate|amount\nA|2025/1/31 18:30:00|1'234.50",
                HEADER + "A,20250131,1.2345E+3",
                HEADER + "A,31. Januar 2025,１２３４.５",
            })
    void readsCommonCsvDialects(String text) throws IOException {
        assertThat(parseCsv(text).groups).containsExactly("A 2025-01-31 1234.5");
    }

    @Test
    void reservesEnoughMemoryForShortestRows() throws IOException {
        Path file = Files.writeString(directory.resolve("short.csv"), "reference\n" + "A\n".repeat(1000));

        assertThat(new ParsedFile(file).memoryBytes)
                .isEqualTo(48_000)
                .isLessThanOrEqualTo(ImportFile.estimateMaxMemoryBytes(file));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A,2025-02-30,1            | row 2: lossDate "2025-02-30" is not a date.
            A,45000,1                 | row 2: lossDate "45000" is not a date but a spreadsheet
            A,-,about 12              | row 2: amount "about 12" is not an amount.
            A,-,12k                   | row 2: amount "12k" is not an amount in USD.
            A,-,€12                   | row 2: amount "€12" is not an amount in USD.
            A,-,"1,23,4"              | row 2: amount "1,23,4" is not an amount.
            A,-,#DIV/0!               | row 2: amount "#DIV/0!" is not an amount.
            ,-,1                      | row 2: reference is required.
            2.01308E+12,-,1           | row 2: reference "2.01308E+12" has lost digits
            A,2025-01-31,1,234.50     | row 2: The row has more or fewer values than the header.
            A,2025-01-31              | row 2: The row has more or fewer values than the header.
            A,-,(5.00)                | A null -5
            A,-,-                     | A null null
            A,1-Jan-46,-              | A 2046-01-01 null
            A,1-Jan-47,-              | A 1947-01-01 null
            """)
    void parsesRowOrReportsError(String row, String result) throws IOException {
        assertThat(parseCsv(HEADER + row).groups).singleElement().asString().startsWith(result);
    }

    @Test
    void requiresOptionForAmbiguousDateOrder() throws IOException {
        String text = HEADER + "A,03/04/2025,1";

        assertThatThrownBy(() -> parseCsv(text)).hasMessageContainingAll("\"03/04/2025\" in row 2", "dateOrder=DMY");
        assertThat(parseCsv(text, "dateOrder=mdy").groups).containsExactly("A 2025-03-04 1");
    }

    @Test
    void requiresOptionForAmbiguousDecimalSeparator() throws IOException {
        String text = HEADER + "A,,\"1,234\"";

        assertThatThrownBy(() -> parseCsv(text)).hasMessageContainingAll("\"1,234\" in row 2", "decimal=comma");
        assertThat(parseCsv(text, "decimal=comma").groups).containsExactly("A null 1.234");
        assertThat(parseCsv(text, "decimal=point").groups).containsExactly("A null 1234");
    }

    @Test
    void detectsFormatFromLaterRowAndAddsNotice() throws IOException {
        ParsedFile parsedFile = parseCsv(HEADER + "A,03/04/2025,1.234\nB,13/04/2025,\"0,50\"");

        assertThat(parsedFile.groups).containsExactly("A 2025-04-03 1234", "B 2025-04-13 0.5");
        assertThat(parsedFile.notices)
                .hasSize(2)
                .contains("\"03/04/2025\" in row 2 is read with the day first, as \"13/04/2025\" in row 3 shows.");
    }

    @Test
    void requiresOptionForConflictingDateOrders() {
        assertThatThrownBy(() -> parseCsv(HEADER + "A,03/04/2025,1\nB,13/04/2025,1\nC,04/13/2025,1"))
                .hasMessageContainingAll("row 3", "row 4", "dateOrder=");
    }

    @Test
    void requiresEncodingOptionForInvalidUtf8() throws IOException {
        String text = HEADER + "A,,1\n".repeat(5000) + "Müller,,1";
        Path windows1252File = Files.writeString(directory.resolve("western"), text, Charset.forName("windows-1252"));
        Path utf16File = Files.writeString(directory.resolve("marked"), text, StandardCharsets.UTF_16);

        assertThatThrownBy(() -> new ParsedFile(windows1252File)).hasMessageContaining("encoding=windows-1252");
        assertThat(new ParsedFile(windows1252File, "encoding=windows-1252").groups)
                .endsWith("Müller null 1");
        assertThat(new ParsedFile(utf16File).groups).endsWith("Müller null 1");
    }

    @Test
    void appliesColumnAndValueOptions() throws IOException {
        ParsedFile parsedFile = parseCsv(
                "Claim No.,Close,Site\n7,5.00,JFK",
                "column.reference=claim no",
                "column.amount=Close",
                "value.lossDate=2025-01-31");

        assertThat(parsedFile.groups).containsExactly("7 2025-01-31 5");
        assertThat(parsedFile.notices).containsExactly("Columns not used: \"Site\".");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                          | The file is empty.
            id,amount                   | No column was found for reference. The headers in row 1 are "id", "amount".
            reference,amount,Amount     | Several columns fit amount.
            reference,Amount (USD)      | Is the column "Amount (USD)" the field amount?
            reference~A~"B~C            | Row 3 is too long, or has a quotation mark that is not closed
            """)
    void rejectsAmbiguousOrMalformedFile(String lines, String message) {
        assertThatThrownBy(() -> parseCsv(lines.replace('~', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @Test
    void rejectsOversizedRow() {
        assertThatThrownBy(() -> parseCsv(HEADER + "x".repeat(2 << 20))).hasMessageContaining("Row 2 is too long");
    }

    @Test
    void groupsRowsByKeyInOrderOfFirstOccurrence() throws IOException {
        var random = new Random(7);
        var text = new StringBuilder(HEADER);
        Map<String, String> expected = new LinkedHashMap<>();
        for (int i = 1; i < 3000; i++) {
            String reference = "R" + random.nextInt(700);
            text.append(reference + ",," + i + "\n");
            expected.merge(reference, reference + " null " + i, (a, b) -> a + " + " + b);
        }

        assertThat(parseCsv(text.toString()).groups).containsExactlyElementsOf(expected.values());
    }

    /** The SHA-256 hashes of these two references begin with the same 40 bits. */
    @Test
    void separatesKeysWithSameHashPrefix() throws IOException {
        assertThat(parseCsv(HEADER + "R-478307,,1\nB,,2\nR-679800,,3\nR-478307,,4").groups)
                .containsExactly("R-478307 null 1 + R-478307 null 4", "B null 2", "R-679800 null 3");
    }

    @Test
    void rejectsGroupOverRowLimit() throws IOException {
        assertThat(parseCsv(HEADER + "A,,1\n".repeat(5_001) + "B,,2").groups)
                .containsExactly("too many: 5001", "B null 2");
    }

    @Test
    void rejectsGroupOverByteLimit() throws IOException {
        String row = "A,," + "1".repeat(100_000) + "\n";

        assertThat(parseCsv(HEADER + row.repeat(110) + "B,,2").groups).containsExactly("too many: 110", "B null 2");
    }

    @Test
    void previewsFileWithUnknownHeaders() throws IOException {
        Path path = Files.writeString(directory.resolve("foreign"), "Schäden 2025\n\nNr;Betrag\n7;1,5");

        try (var file = new ImportFile(path, ParsedFile.FIELDS, ImportOptions.DEFAULTS, ParsedFile.TODAY)) {
            assertThat(file.createPreview().headers()).containsExactly("Nr", "Betrag");
            assertThat(file.createPreview().rows()).containsExactly(List.of("7", "1,5"));
        }
    }

    private ParsedFile parseCsv(String text, String... query) throws IOException {
        return new ParsedFile(Files.writeString(directory.resolve("file"), text), query);
    }
}
