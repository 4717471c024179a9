package org.novaris.imports.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;

/** An XLSX file. It is opened only after its uncompressed size has been checked against the limits. */
final class Workbook implements Closeable {
    /** Sheets are streamed. The other parts, mainly the shared strings table, are loaded into memory. */
    private static final long MAX_IN_MEMORY_PART_BYTES = 100L << 20;

    private static final int MAX_VALUE_BYTES = 1 << 20;

    private final ReadableWorkbook workbook;

    Workbook(Path file) {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            requireSizeLimits(zip);
            boolean hasStyles = zip.getEntry("xl/styles.xml") != null;
            workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(hasStyles, true));
        } catch (IOException | RuntimeException e) {
            throw e instanceof Refusal refusal ? refusal : FileErrors.createCorruptWorkbookError();
        }
    }

    static boolean isWorkbook(Path file) throws IOException {
        byte[] start;
        try (InputStream in = Files.newInputStream(file)) {
            start = Arrays.copyOf(in.readNBytes(8), 8);
        }
        if (ReadableWorkbook.isOLE2Header(start)) {
            throw Refusal.ofMalformedRequest(
                    "The file is an Excel 97-2003 workbook, or one with a password. Save it as XLSX or CSV, without a password.");
        }
        return ReadableWorkbook.isOOXMLZipHeader(start);
    }

    /** Returns the uncompressed size that the ZIP directory declares. The constructor verifies it. */
    static long readDeclaredSize(Path file) {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            return Collections.list(zip.getEntries()).stream()
                    .mapToLong(part -> Math.clamp(part.getSize(), 0, ImportFile.MAX_BYTES))
                    .sum();
        } catch (IOException e) {
            throw FileErrors.createCorruptWorkbookError();
        }
    }

    /** Returns the sheet called {@code name}, or all visible sheets if {@code name} is null. */
    List<Sheet> listSheets(@Nullable String name) {
        List<Sheet> sheets = workbook.getSheets()
                .filter(sheet -> name == null
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        : name.equalsIgnoreCase(sheet.getName().strip()))
                .<Sheet>map(sheet -> new WorkbookSheet(sheet, workbook.isDate1904()))
                .toList();
        if (sheets.isEmpty()) {
            throw FileErrors.createOptionRequiredError(
                    "sheet",
                    "Name one of the workbook's sheets with sheet=NAME: "
                            + workbook.getSheets()
                                    .map(sheet -> FileErrors.quoteValue(sheet.getName()))
                                    .collect(Collectors.joining(", "))
                            + ".");
        }
        return sheets;
    }

    private static void requireSizeLimits(ZipFile zip) throws IOException {
        List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
        long remainingBytes = ImportFile.MAX_BYTES;
        for (ZipArchiveEntry part : parts) {
            if (part.getSize() > remainingBytes) {
                throw Refusal.ofTooLarge("The workbook unpacks to more than 500 MB. Split it, or save it as CSV.");
            }
            if (part.getSize() > MAX_IN_MEMORY_PART_BYTES && !part.getName().contains("worksheets/")) {
                throw Refusal.ofTooLarge(
                        "The workbook's shared strings table exceeds 100 MB. Split it, or save it as CSV.");
            }
            remainingBytes -= Math.max(0, part.getSize());
        }
        for (ZipArchiveEntry part : parts) {
            try (InputStream content = zip.getInputStream(part)) {
                requireDeclaredSize(part, content);
            }
        }
    }

    /** Checks the actual size of {@code part} and of its text nodes, each of which the XML parser loads into memory. */
    private static void requireDeclaredSize(ZipArchiveEntry part, InputStream content) throws IOException {
        boolean xml = part.getName().endsWith(".xml");
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        long bytesSinceTag = 0;
        for (int count; (count = content.read(buffer)) >= 0; ) {
            size += count;
            bytesSinceTag =
                    xml && IntStream.range(0, count).noneMatch(i -> buffer[i] == '<') ? bytesSinceTag + count : 0;
            if (size > part.getSize() || bytesSinceTag > MAX_VALUE_BYTES) {
                throw Refusal.ofTooLarge(
                        "The workbook unpacks to more than it declares, or has a value of more than 1 MB.");
            }
        }
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }
}
