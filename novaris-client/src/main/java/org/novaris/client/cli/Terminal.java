package org.novaris.client.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.Totals;

/** Prints human-readable output. Removes control characters from stored text, to prevent terminal escape injection. */
record Terminal(PrintWriter out) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]+");

    static String formatValue(@Nullable Object value) {
        if (value instanceof BigDecimal amount) {
            return String.format(Locale.ROOT, "%,." + Math.max(0, amount.scale()) + "f", amount);
        }
        return value == null ? "" : CONTROL.matcher(value.toString()).replaceAll(" ");
    }

    /** Prints the concatenation of {@code parts} and a line separator. */
    void printLine(@Nullable Object... parts) {
        out.println(Arrays.stream(parts).map(Terminal::formatValue).collect(Collectors.joining()));
        out.flush();
    }

    /** Prints {@code rows} under {@code header}. Numeric columns are right-aligned. */
    void printTable(List<String> header, List<? extends List<?>> rows) {
        int[] widths =
                header.stream().mapToInt(name -> formatValue(name).length()).toArray();
        boolean[] numeric = new boolean[widths.length];
        for (List<?> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], formatValue(row.get(i)).length());
                numeric[i] |= row.get(i) instanceof Number;
            }
        }
        printRow(header, widths, numeric);
        printRow(Arrays.stream(widths).mapToObj("-"::repeat).toList(), widths, numeric);
        rows.forEach(row -> printRow(row, widths, numeric));
        out.flush();
    }

    private void printRow(List<?> cells, int[] widths, boolean[] numeric) {
        var line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            String text = formatValue(cells.get(i));
            String padding = " ".repeat(widths[i] - text.length());
            line.append(numeric[i] ? padding + text : text + padding).append("  ");
        }
        out.println(line.toString().stripTrailing());
    }

    void printClaim(Claim claim) {
        printLine(
                "Claim ",
                claim.claimNumber(),
                claim.reference() == null ? "" : " (" + claim.reference() + ")",
                " is ",
                claim.status(),
                ": policy ",
                claim.policyNumber(),
                ", loss on ",
                claim.lossDate());
        Assessment assessment = claim.assessment();
        if (assessment != null) {
            printLine(assessment.outcome(), ", payable ", assessment.payable(), " ", assessment.currency());
            printLine("  ", assessment.reason());
            assessment.lines().forEach(loss -> printLine("  ", loss.coverage(), ": ", loss.reason()));
        }
        Totals totals = claim.totals();
        if (totals != null) {
            printLine(
                    "Paid ", totals.paid(), ", outstanding ", totals.outstanding(), ", recovered ", totals.recovered());
        }
        if (claim.flags() != null) {
            claim.flags().forEach(flag -> printLine("Flagged ", flag));
        }
    }
}
