package org.novaris.reports;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.novaris.api.report.Grid;

/** Writes a report as CSV, and escapes text that a spreadsheet would evaluate as a formula. */
public final class ReportCsv {
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])([\\s\\p{Z}]*[-=+@＝＋－＠])");

    private ReportCsv() {}

    public static void writeHeader(Grid grid, Appendable out) throws IOException {
        CSVFormat.RFC4180.printRecord(out, grid.header().toArray());
    }

    public static void writeRows(Grid grid, Appendable out) throws IOException {
        for (List<Object> row : grid.rows()) {
            CSVFormat.RFC4180.printRecord(
                    out, row.stream().map(ReportCsv::formatCell).toArray());
        }
    }

    /** Also escapes a formula after a semicolon, tab or line break, which a spreadsheet may treat as a separator. */
    static String formatCell(Object value) {
        return value instanceof BigDecimal amount
                ? amount.toPlainString()
                : FORMULA.matcher(value.toString()).replaceAll("$1'$2");
    }
}
