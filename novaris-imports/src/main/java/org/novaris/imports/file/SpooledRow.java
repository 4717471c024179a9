package org.novaris.imports.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A data row with one cell per field, and its binary encoding in the spool file. */
record SpooledRow(int number, boolean wrongColumnCount, long unusedColumnsChecksum, List<Cell> cells) {
    byte[] toBytes() {
        List<byte[]> texts =
                cells.stream().map(cell -> cell.text().getBytes(UTF_8)).toList();
        var bytes = ByteBuffer.allocate(Integer.BYTES
                + Long.BYTES
                + texts.stream().mapToInt(text -> Integer.BYTES + text.length).sum());
        bytes.putInt(wrongColumnCount ? ~number : number).putLong(unusedColumnsChecksum);
        for (int i = 0; i < texts.size(); i++) {
            int length = texts.get(i).length;
            bytes.putInt(cells.get(i).numeric() ? ~length : length).put(texts.get(i));
        }
        return bytes.array();
    }

    static SpooledRow from(ByteBuffer bytes) {
        int number = bytes.getInt();
        long unusedColumnsChecksum = bytes.getLong();
        List<Cell> cells = new ArrayList<>();
        while (bytes.hasRemaining()) {
            int length = bytes.getInt();
            byte[] text = new byte[length < 0 ? ~length : length];
            bytes.get(text);
            cells.add(new Cell(new String(text, UTF_8), length < 0, null));
        }
        return new SpooledRow(number < 0 ? ~number : number, number < 0, unusedColumnsChecksum, cells);
    }
}
