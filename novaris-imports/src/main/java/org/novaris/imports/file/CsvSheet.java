package org.novaris.imports.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;

/** A CSV file, split at one separator. */
record CsvSheet(Path file, Charset charset, char separator) implements Sheet {
    private static final int MAX_ROW_LENGTH = 1 << 20;

    static List<Sheet> createCandidates(Path file, @Nullable String encoding) {
        try {
            Charset charset = encoding == null ? UTF_8 : Charset.forName(encoding);
            return ",;\t|"
                    .chars()
                    .<Sheet>mapToObj(separator -> new CsvSheet(file, charset, (char) separator))
                    .toList();
        } catch (IllegalArgumentException e) {
            throw Refusal.ofInvalidField("encoding", "is not a known encoding, such as UTF-8 or windows-1252");
        }
    }

    @Override
    public String getName() {
        return "";
    }

    @Override
    public boolean isText() {
        return true;
    }

    @Override
    public void readLines(Predicate<Line> reader) throws IOException {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        int number = 0;
        try (var text = new RowLengthLimitingReader(openReader());
                CSVParser parser = format.parse(text)) {
            for (CSVRecord record : parser) {
                text.currentRowLength = 0;
                var line = new Line(++number, record.stream().map(Cell::of).toList());
                if (!line.isEmpty() && !reader.test(line)) {
                    return;
                }
            }
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CharacterCodingException) {
                throw FileErrors.createOptionRequiredError(
                        "encoding",
                        "The file is not text in " + charset
                                + ". Name its encoding, such as encoding=windows-1252 for a CSV file saved by Excel with a Western European locale.");
            }
            if (e.getCause() instanceof CSVException) {
                throw Refusal.ofMalformedRequest(
                        "Row " + (number + 1) + " is too long, or has a quotation mark that is not closed,"
                                + " or one inside a value that is not doubled.");
            }
            throw e;
        }
    }

    private Reader openReader() throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(
                bytes, (bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : charset).newDecoder());
    }

    /** Limits the row length, because the parser would buffer the rest of the file after an unclosed quotation mark. */
    private static final class RowLengthLimitingReader extends FilterReader {
        private int currentRowLength;

        RowLengthLimitingReader(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (currentRowLength > MAX_ROW_LENGTH) {
                throw new CSVException("The row exceeds the limit of %d characters.", MAX_ROW_LENGTH);
            }
            int count = super.read(buffer, offset, length);
            currentRowLength += count;
            return count;
        }
    }
}
