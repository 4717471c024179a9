package org.novaris.imports.file;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.novaris.api.TextNormalizer;

/**
 * One value of a file.
 * @param numeric whether it is a numeric workbook cell, to which the detected decimal separator does not apply
 * @param date the number interpreted as a serial date, which is used if the column is mapped to a date field
 */
record Cell(String text, boolean numeric, @Nullable LocalDate date) {
    static final Cell EMPTY = of("");

    /** Normalizes {@code text}, and replaces no-break spaces, which are common in text pasted from web pages. */
    static Cell of(String text) {
        String withPlainSpaces = text.replace('\u00A0', ' ').replace('\u202F', ' ');
        return new Cell(TextNormalizer.normalizeText(withPlainSpaces), false, null);
    }

    boolean hasValue() {
        return !text.isEmpty() && !(text.length() == 1 && "-–—".contains(text));
    }
}
