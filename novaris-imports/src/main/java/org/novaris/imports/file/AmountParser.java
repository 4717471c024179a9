package org.novaris.imports.file;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.importing.ImportOptions;

/** Parses monetary amounts in the supported formats. */
final class AmountParser {
    /** @param symbol the currency symbol or code before or after the number; empty if there is none */
    record ParsedAmount(BigDecimal value, String symbol) {}

    private static final String SYMBOL = "[\\p{L}\\p{Sc}]{1,4}\\.??";
    private static final Pattern AMOUNT = Pattern.compile("(?<sign>[-+(]?) ?(?<before>" + SYMBOL + ")? ?(?<inner>[-(]?)"
            + "(?<number>[\\d.,' ]{0,40}\\d)(?<exponent>[eE][-+]?\\d\\d?)? ?(?<after>" + SYMBOL + ")?(?<end>[-)]?)");
    private static final Pattern WITH_POINT = compileNumberPattern("[,' ]", "\\.");
    private static final Pattern WITH_COMMA = compileNumberPattern("[.' ]", ",");
    private static final Pattern ANY_CURRENCY = Pattern.compile("\\p{L}{0,2}\\p{Sc}|[A-Z]{3}");
    private static final Map<Currency, Set<String>> SYMBOLS_BY_CURRENCY = new ConcurrentHashMap<>();

    private AmountParser() {}

    static FormatDetector<ParsedAmount> createFormatDetector(ImportOptions.@Nullable Decimal configured) {
        return new FormatDetector<>(
                "decimal",
                new FormatDetector.Format<>("point", "a decimal point", text -> parseAmount(text, WITH_POINT, '.')),
                new FormatDetector.Format<>("comma", "a decimal comma", text -> parseAmount(text, WITH_COMMA, ',')),
                configured);
    }

    /** Accepts digit groups of three, and the Indian format with groups of two before the last three digits. */
    private static Pattern compileNumberPattern(String thousands, String decimal) {
        return Pattern.compile("(\\d*|[1-9]\\d{0,2}(%1$s\\d{3})+|[1-9]\\d?(%1$s\\d\\d)+%1$s\\d{3})(%2$s\\d+)?"
                .formatted(thousands, decimal));
    }

    private static Optional<ParsedAmount> parseAmount(String text, Pattern numberPattern, char decimal) {
        Matcher parts = AMOUNT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('−', '-')
                .replace('’', '\''));
        if (!parts.matches() || !numberPattern.matcher(parts.group("number")).matches()) {
            return Optional.empty();
        }
        var digits = new StringBuilder();
        parts.group("number")
                .chars()
                .filter(c -> c == decimal || Character.isDigit(c))
                .forEach(c -> digits.append(c == decimal ? '.' : (char) c));
        var value = new BigDecimal(digits + requireNonNullElse(parts.group("exponent"), ""));
        boolean negative =
                !(parts.group("sign").replace("+", "") + parts.group("inner") + parts.group("end")).isEmpty();
        String symbol = requireNonNullElse(parts.group("before"), "") + requireNonNullElse(parts.group("after"), "");
        return Optional.of(new ParsedAmount(negative ? value.negate() : value, symbol.replace(".", "")));
    }

    /** Whether {@code symbol} can denote {@code currency}. For example, "$" matches USD and CAD, but not EUR. */
    static boolean isSymbolOf(String symbol, @Nullable Currency currency) {
        if (symbol.isEmpty()) {
            return true;
        }
        return currency == null
                ? ANY_CURRENCY.matcher(symbol).matches()
                : SYMBOLS_BY_CURRENCY
                        .computeIfAbsent(currency, AmountParser::findSymbols)
                        .contains(symbol.toUpperCase(Locale.ROOT));
    }

    private static Set<String> findSymbols(Currency currency) {
        Set<String> countries = Set.of(Locale.getISOCountries());
        Stream<Locale> issuingLocales = Arrays.stream(Locale.getAvailableLocales())
                .filter(locale ->
                        countries.contains(locale.getCountry()) && currency.equals(Currency.getInstance(locale)));
        return Stream.concat(
                        Stream.of(currency.getCurrencyCode()),
                        Stream.concat(Stream.of(Locale.ROOT), issuingLocales).map(currency::getSymbol))
                .map(symbol -> Normalizer.normalize(symbol, Normalizer.Form.NFKC)
                        .replace(".", "")
                        .toUpperCase(Locale.ROOT))
                .collect(Collectors.toUnmodifiableSet());
    }
}
