package org.novaris.imports.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Computes a checksum of a row's values in the columns that no field reads, which may be all that distinguishes two
 * rows. The upper 32 bits cover the headers and the lower 32 bits the values. It is 0 if there is no such column.
 */
public final class UnusedColumns {
    private final List<Integer> indexes;
    private final long headerChecksum;

    /** @param headers the normalized header of every column; their order does not affect the checksum */
    UnusedColumns(List<Integer> indexes, List<String> headers) {
        this.indexes =
                indexes.stream().sorted(Comparator.comparing(headers::get)).toList();
        this.headerChecksum = computeCrc(this.indexes.stream().map(headers::get));
    }

    /** Whether two rows have the same unused columns, with different values. */
    public static boolean hasConflict(long checksum, long otherChecksum) {
        return checksum != otherChecksum && checksum >>> Integer.SIZE == otherChecksum >>> Integer.SIZE;
    }

    long computeChecksum(Line line) {
        return indexes.isEmpty()
                ? 0
                : headerChecksum << Integer.SIZE
                        | computeCrc(
                                indexes.stream().map(line::getCell).map(cell -> cell.hasValue() ? cell.text() : ""));
    }

    private static long computeCrc(Stream<String> texts) {
        var crc = new CRC32();
        texts.forEachOrdered(text -> crc.update((text + "\0").getBytes(UTF_8)));
        return crc.getValue();
    }
}
