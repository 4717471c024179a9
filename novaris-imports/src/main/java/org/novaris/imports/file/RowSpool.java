package org.novaris.imports.file;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.novaris.api.Refusal;

/**
 * Groups rows by key, in the order of each key's first row. The rows are stored in a temporary file. The heap holds
 * only each row's offset, the hash of its key, and the index of the next row with that key.
 */
final class RowSpool implements Closeable {
    static final int MAX_ROWS = 10_000_000;
    /** The peak heap usage per row, which occurs while the hashes are sorted. */
    static final int BYTES_PER_ROW = 48;

    /** Limits the temporary file, because a small workbook can reference one long shared string from every row. */
    private static final long MAX_BYTES = 2L << 30;

    private static final int MAX_GROUP_ROWS = 5_000;
    private static final int MAX_GROUP_BYTES = 10 << 20;

    private static final int INDEX_BITS = 24;
    private static final long INDEX_MASK = (1L << INDEX_BITS) - 1;

    private final FileChannel file;
    private final OutputStream out;
    private final LongStream.Builder rowOffsets = LongStream.builder().add(0);
    private final LongStream.Builder hashPrefixes = LongStream.builder();
    private final LongStream.Builder hashSuffixes = LongStream.builder();
    private long byteCount;
    private int rowCount;

    RowSpool() throws IOException {
        Path path = Files.createTempFile("novaris-rows", null);
        file = FileChannel.open(
                path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
    }

    int getRowCount() {
        return rowCount;
    }

    /** A row with an empty {@code key} forms its own group. */
    void addRow(String key, SpooledRow row) throws IOException {
        if (rowCount == MAX_ROWS || byteCount > MAX_BYTES) {
            throw Refusal.ofTooLarge("A file may have at most 10,000,000 rows, with 2 GB of text in all.");
        }
        byte[] bytes = row.toBytes();
        out.write(bytes);
        byteCount += bytes.length;
        rowOffsets.add(byteCount);
        var hash = ByteBuffer.wrap(DigestUtils.sha256(key.isEmpty() ? "\0" + rowCount : key));
        hashPrefixes.add((hash.getLong() & ~INDEX_MASK) | rowCount);
        hashSuffixes.add(hash.getLong());
        rowCount++;
    }

    /** See {@link ImportFile#forEachGroup}. */
    void forEachGroup(Consumer<Stream<SpooledRow>> reader, ObjIntConsumer<SpooledRow> oversizeHandler)
            throws IOException {
        out.flush();
        int[] next = linkRowsByKey();
        long[] offsets = rowOffsets.build().toArray();
        var visited = new BitSet(rowCount);
        for (int first = 0; first < rowCount; first = visited.nextClearBit(first)) {
            int[] rows = IntStream.iterate(first, row -> row >= 0, row -> next[row] == 0 ? -1 : next[row])
                    .toArray();
            Arrays.stream(rows).forEach(visited::set);
            long bytes = Arrays.stream(rows)
                    .mapToLong(row -> offsets[row + 1] - offsets[row])
                    .sum();
            if (rows.length > MAX_GROUP_ROWS || bytes > MAX_GROUP_BYTES) {
                oversizeHandler.accept(readRow(offsets[first], offsets[first + 1]), rows.length);
            } else {
                reader.accept(Arrays.stream(rows).mapToObj(row -> readRow(offsets[row], offsets[row + 1])));
            }
        }
    }

    /** Returns the index of each row's next row with the same key, or 0. The hash suffix resolves prefix collisions. */
    private int[] linkRowsByKey() {
        long[] sorted = hashPrefixes.build().toArray();
        Arrays.sort(sorted);
        long[] suffixes = hashSuffixes.build().toArray();
        int[] next = new int[rowCount];
        Map<Long, Integer> lastRowBySuffix = new HashMap<>();
        for (int i = 0; i < rowCount; i++) {
            if (i > 0 && sorted[i] >> INDEX_BITS != sorted[i - 1] >> INDEX_BITS) {
                lastRowBySuffix.clear();
            }
            int row = (int) (sorted[i] & INDEX_MASK);
            Integer previousRow = lastRowBySuffix.put(suffixes[row], row);
            if (previousRow != null) {
                next[previousRow] = row;
            }
        }
        return next;
    }

    private SpooledRow readRow(long start, long end) {
        var bytes = ByteBuffer.allocate(Math.toIntExact(end - start));
        Uncheck.run(() -> IOUtils.readFully(file.position(start), bytes));
        return SpooledRow.from(bytes.flip());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
