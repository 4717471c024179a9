package org.novaris.imports.file;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sheet of a workbook. A formula cell yields its cached result. */
record WorkbookSheet(org.dhatim.fastexcel.reader.Sheet sheet, boolean from1904) implements Sheet {
    /** The 15 significant digits that a spreadsheet displays, which round 0.30000000000000004 to 0.3. */
    private static final MathContext DISPLAY_PRECISION = new MathContext(15);

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");
    private static final Pattern DAY_OR_YEAR = Pattern.compile("(?i)d|yy");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    @Override
    public String getName() {
        return sheet.getName();
    }

    @Override
    public boolean isText() {
        return false;
    }

    @Override
    public void readLines(Predicate<Line> reader) throws IOException {
        Map<String, Boolean> dateFormats = new HashMap<>();
        try (var rows = callReader(sheet::openStream)) {
            var iterator = rows.iterator();
            int number = 0;
            while (callReader(iterator::hasNext)) {
                var row = iterator.next();
                number = Math.max(number + 1, row.getRowNum());
                var line = new Line(
                        number,
                        row.stream()
                                .map(cell -> cell == null ? Cell.EMPTY : convertCell(cell, dateFormats))
                                .toList());
                if (!line.isEmpty() && !reader.test(line)) {
                    return;
                }
            }
        }
    }

    private Cell convertCell(org.dhatim.fastexcel.reader.Cell cell, Map<String, Boolean> dateFormats) {
        if (!(cell.getValue() instanceof BigDecimal stored)) {
            boolean uncalculated = cell.getFormula() != null && cell.getRawValue() == null;
            String text = uncalculated
                    ? "#NOT CALCULATED"
                    : requireNonNullElse(cell.getValue(), "").toString();
            return Cell.of(text.contains("_x") ? unescapeText(text) : text);
        }
        if (Math.abs((long) stored.scale()) > 100) {
            return Cell.of(stored.toString());
        }
        BigDecimal number = (stored.scale() > 0 ? stored.round(DISPLAY_PRECISION) : stored).stripTrailingZeros();
        String format = cell.getDataFormatString();
        boolean hasDateFormat = format != null && dateFormats.computeIfAbsent(format, WorkbookSheet::isDateFormat);
        // A number without a date format is accepted as a serial date only for the years 1927 to 2173.
        boolean inRange = number.doubleValue() >= (hasDateFormat ? 61 : 10_000)
                && number.doubleValue() < (hasDateFormat ? 2_958_466 : 100_000);
        LocalDate date = inRange
                ? (from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30)).plusDays(number.longValue())
                : null;
        if (hasDateFormat && date != null) {
            return Cell.of(date.toString());
        }
        return new Cell(
                number.precision() - number.scale() > DISPLAY_PRECISION.getPrecision()
                        ? toScientificNotation(number)
                        : number.toPlainString(),
                true,
                date);
    }

    /** Formats a number of more than 15 digits so that {@link Row} detects that the spreadsheet has rounded it. */
    private static String toScientificNotation(BigDecimal number) {
        return String.format(Locale.ROOT, "%.14E", number);
    }

    private static boolean isDateFormat(String format) {
        return DAY_OR_YEAR.matcher(LITERALS.matcher(format).replaceAll("")).find();
    }

    /** Decodes Excel's escape sequences, such as {@code _x000D_} for a carriage return. */
    private static String unescapeText(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** Translates every exception, because the library has no specific exception type for a corrupt file. */
    private static <T> T callReader(Callable<T> readOperation) {
        try {
            return readOperation.call();
        } catch (Exception e) {
            throw FileErrors.createCorruptWorkbookError();
        }
    }
}
