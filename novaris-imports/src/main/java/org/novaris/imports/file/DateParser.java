package org.novaris.imports.file;

import java.text.Normalizer;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.importing.ImportOptions;

/** Parses dates in the supported formats. A time of day after the date is ignored. */
final class DateParser {
    private static final String TIME = "(?:[T, ]+\\d\\d?:\\d\\d[\\d:.,]* ?(?:[ap]m)? ?(?:z|utc|[-+][\\d:]+)?)?";
    private static final String MONTH = "(?<month>\\p{L}+)";
    private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
    private static final String YEAR = "(?<year>\\d{4}|\\d\\d)";
    private static final String SEPARATOR = "[-/., ]{1,2}";

    private static final List<Pattern> UNAMBIGUOUS_PATTERNS = Stream.of(
                    "(?<year>\\d{4})[-/.](?<month>\\d\\d?|\\p{L}+)[-/.]" + DAY,
                    "(?<year>(?:19|20)\\d\\d)(?<month>\\d\\d)(?<day>\\d\\d)",
                    DAY + "[-/., ]{0,2}" + MONTH + "[-/., ]{0,2}" + YEAR,
                    MONTH + SEPARATOR + DAY + SEPARATOR + YEAR)
            .map(DateParser::compileDatePattern)
            .toList();
    private static final Pattern DAY_FIRST =
            compileDatePattern(DAY + SEPARATOR + "(?<month>\\d\\d?)" + SEPARATOR + YEAR);
    private static final Pattern MONTH_FIRST =
            compileDatePattern("(?<month>\\d\\d?)" + SEPARATOR + DAY + SEPARATOR + YEAR);
    private static final Map<String, Integer> MONTHS = indexMonthNames();

    /** A two-digit year resolves to the latest year that is at most this many years in the future. */
    private static final int MAX_YEARS_AHEAD = 20;

    private DateParser() {}

    static FormatDetector<LocalDate> createFormatDetector(
            ImportOptions.@Nullable DateOrder configured, LocalDate today) {
        return new FormatDetector<>(
                "dateOrder",
                new FormatDetector.Format<>("DMY", "the day first", text -> parseDate(text, DAY_FIRST, today)),
                new FormatDetector.Format<>("MDY", "the month first", text -> parseDate(text, MONTH_FIRST, today)),
                configured);
    }

    private static Optional<LocalDate> parseDate(String input, Pattern numericPattern, LocalDate today) {
        String text = Normalizer.normalize(input, Normalizer.Form.NFKC);
        for (Pattern pattern : UNAMBIGUOUS_PATTERNS) {
            Matcher parts = pattern.matcher(text);
            if (parts.matches()) {
                return toDate(parts, today);
            }
        }
        Matcher parts = numericPattern.matcher(text);
        return parts.matches() ? toDate(parts, today) : Optional.empty();
    }

    private static Optional<LocalDate> toDate(Matcher parts, LocalDate today) {
        int year = Integer.parseInt(parts.group("year"));
        if (parts.group("year").length() == 2) {
            int latest = today.getYear() + MAX_YEARS_AHEAD;
            year = latest - Math.floorMod(latest - year, 100);
        }
        String name = parts.group("month");
        int month = Character.isDigit(name.charAt(0))
                ? Integer.parseInt(name)
                : MONTHS.getOrDefault(name.toLowerCase(Locale.ROOT), 0);
        int day = Integer.parseInt(parts.group("day"));
        boolean exists = year >= 1000
                && month >= 1
                && month <= 12
                && YearMonth.of(year, month).isValidDay(day);
        return exists ? Optional.of(LocalDate.of(year, month, day)) : Optional.empty();
    }

    private static Pattern compileDatePattern(String day) {
        return Pattern.compile(day + TIME, Pattern.CASE_INSENSITIVE);
    }

    private static Map<String, Integer> indexMonthNames() {
        Map<String, Integer> months = new HashMap<>(Map.of("mrz", 3, "mär", 3));
        for (String language : List.of("en", "de", "fr", "es", "it", "nl", "pt")) {
            for (Month month : Month.values()) {
                for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
                    String name = month.getDisplayName(style, Locale.forLanguageTag(language));
                    months.put(name.replace(".", "").toLowerCase(Locale.ROOT), month.getValue());
                }
            }
        }
        return months;
    }
}
