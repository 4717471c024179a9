package org.novaris.web.console.page;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Currency;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Formats amounts, dates and enum constants for display. A null value is formatted as a dash. */
public final class Formats {
    private static final DateTimeFormatter DATE_FORMAT = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);
    private static final String MISSING_VALUE = "–";

    private Formats() {}

    /** Formats {@code amount} with thousands separators at its own scale, without rounding. */
    public static String formatAmount(@Nullable BigDecimal amount) {
        return amount == null
                ? MISSING_VALUE
                : String.format(Locale.ENGLISH, "%,." + Math.max(0, amount.scale()) + "f", amount);
    }

    public static String formatMoney(@Nullable BigDecimal amount, @Nullable Currency currency) {
        return formatAmount(amount) + (amount == null || currency == null ? "" : " " + currency);
    }

    public static String formatSignedAmount(@Nullable BigDecimal amount) {
        return (amount != null && amount.signum() > 0 ? "+" : "") + formatAmount(amount);
    }

    public static String formatNumber(long number) {
        return formatAmount(BigDecimal.valueOf(number));
    }

    public static String formatCount(long number, String singularNoun) {
        return formatNumber(number) + " " + singularNoun + (number == 1 ? "" : "s");
    }

    public static String formatDate(@Nullable LocalDate date) {
        return date == null ? MISSING_VALUE : DATE_FORMAT.format(date);
    }

    public static String formatText(@Nullable Object value) {
        return Objects.toString(value, MISSING_VALUE);
    }

    /** Converts a name such as {@code NO_COVER_FOUND}, {@code holderName} or {@code claim.closed} to sentence case. */
    public static String formatLabel(Object name) {
        String words =
                name.toString().replaceAll("(?<=[a-z])(?=[A-Z])|[_.-]", " ").toLowerCase(Locale.ROOT);
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    public static String formatAge(long seconds) {
        return seconds < 120
                ? seconds + " s"
                : seconds < 7200 ? seconds / 60 + " min" : formatNumber(seconds / 3600) + " h";
    }

    public static String formatSize(long bytes) {
        return bytes < 1000 ? formatCount(bytes, "byte") : formatNumber(Math.round(bytes / 1000.0)) + " kB";
    }

    /** Formats {@code part / total} as an SVG percentage length, which is 0% if {@code total} is 0. */
    public static String formatPercent(double part, double total) {
        return String.format(Locale.ROOT, "%.2f%%", total == 0 ? 0 : 100 * part / total);
    }
}
