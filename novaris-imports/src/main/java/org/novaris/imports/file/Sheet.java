package org.novaris.imports.file;

import java.io.IOException;
import java.util.function.Predicate;

/** A source of lines: a sheet of a workbook, or a CSV file parsed with one candidate separator. */
interface Sheet {
    String getName();

    /** Whether this is delimited text, in which an unquoted separator shifts cells into other columns. */
    boolean isText();

    /** Passes each non-empty line to {@code reader} until it returns false. Throws a {@code Refusal} if corrupt. */
    void readLines(Predicate<Line> reader) throws IOException;
}
