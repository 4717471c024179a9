package org.novaris.imports.file;

import java.util.List;

/** All cells of one row of a file. {@code number} is the 1-based row number that a spreadsheet displays. */
record Line(int number, List<Cell> cells) {
    Cell getCell(int column) {
        return column < cells.size() ? cells.get(column) : Cell.EMPTY;
    }

    boolean isEmpty() {
        return cells.stream().noneMatch(Cell::hasValue);
    }

    List<String> getTexts() {
        return cells.stream().map(Cell::text).toList();
    }
}
