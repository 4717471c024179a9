package org.novaris.api;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Currency;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.module.SimpleModule;

/** Normalizes and validates the values that users send. Stored data is never read with these rules. */
final class InputFormats {
    private static final int MAX_IDENTIFIER_LENGTH = 100;
    private static final int MIN_YEAR = 1800;
    private static final int MAX_YEAR = 9999;

    private InputFormats() {}

    static SimpleModule createModule() {
        return new SimpleModule("novaris-input")
                .addDeserializer(String.class, new ScalarDeserializer<>("text", InputFormats::parseText))
                .addDeserializer(Code.class, new ScalarDeserializer<>("text", InputFormats::parseCode))
                .addDeserializer(PolicyNumber.class, new ScalarDeserializer<>("text", InputFormats::parsePolicyNumber))
                .addDeserializer(
                        LocalDate.class,
                        createOptionalDeserializer("a date such as 2025-05-20", InputFormats::parseDate))
                .addDeserializer(
                        Instant.class,
                        createOptionalDeserializer(
                                "an instant such as 2025-05-20T09:30:00Z", InputFormats::parseInstant))
                .addDeserializer(
                        Currency.class,
                        createOptionalDeserializer("an ISO 4217 currency such as EUR", InputFormats::parseCurrency));
    }

    /** Returns a deserializer that reads a blank string as null, and any other with {@code parser}. */
    private static <T> ValueDeserializer<T> createOptionalDeserializer(String expected, Function<String, T> parser) {
        return new ScalarDeserializer<>(expected, text -> {
            String normalized = TextNormalizer.normalizeText(text);
            return normalized.isEmpty() ? null : parser.apply(normalized);
        });
    }

    /**
     * Normalizes {@code text}, and returns null if it is blank. Rejects NUL, which PostgreSQL cannot store, and
     * unpaired surrogates, which UTF-8 cannot encode.
     */
    private static @Nullable String parseText(String text) {
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int codePoint = text.codePointAt(i);
            if (codePoint == 0 || (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE)) {
                throw new InvalidValueException("must be text without NUL or broken characters");
            }
        }
        String normalized = TextNormalizer.normalizeText(text);
        return normalized.isEmpty() ? null : normalized;
    }

    private static Code parseCode(String text) {
        var code = new Code(text);
        validateIdentifier(code.value());
        return code;
    }

    private static PolicyNumber parsePolicyNumber(String text) {
        var number = new PolicyNumber(text);
        validateIdentifier(number.normalize().value());
        return number;
    }

    private static void validateIdentifier(String value) {
        if (parseText(value) == null || value.length() > MAX_IDENTIFIER_LENGTH) {
            throw new InvalidValueException("must have 1 to " + MAX_IDENTIFIER_LENGTH + " characters");
        }
        if (value.chars().anyMatch(Character::isISOControl)) {
            throw new InvalidValueException("must not contain control characters");
        }
    }

    private static LocalDate parseDate(String text) {
        LocalDate date = LocalDate.parse(text);
        validateYear(date.getYear(), "a date");
        return date;
    }

    private static Instant parseInstant(String text) {
        OffsetDateTime time = OffsetDateTime.parse(text);
        validateYear(time.getYear(), "an instant");
        return time.toInstant();
    }

    private static void validateYear(int year, String expected) {
        if (year < MIN_YEAR || year > MAX_YEAR) {
            throw new InvalidValueException("must be " + expected + " in the years " + MIN_YEAR + " to " + MAX_YEAR);
        }
    }

    /** Rejects ISO 4217 codes such as XAU (gold), which have no minor unit to round to. */
    private static Currency parseCurrency(String text) {
        Currency currency = Currency.getInstance(text.toUpperCase(Locale.ROOT));
        if (currency.getDefaultFractionDigits() < 0) {
            throw new IllegalArgumentException(currency + " has no minor unit");
        }
        return currency;
    }

    /** A parse error whose message is sent to the client, unlike the messages of the JDK's parsers. */
    private static final class InvalidValueException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        InvalidValueException(String message) {
            super(message);
        }
    }

    private static class ScalarDeserializer<T> extends ValueDeserializer<T> {
        private final String expected;
        private final Function<String, @Nullable T> parser;

        ScalarDeserializer(String expected, Function<String, @Nullable T> parser) {
            this.expected = expected;
            this.parser = parser;
        }

        @Override
        public @Nullable T deserialize(JsonParser jsonParser, DeserializationContext context) {
            try {
                if (!jsonParser.currentToken().isScalarValue()
                        || jsonParser.currentToken().isBoolean()) {
                    throw new InvalidValueException("must be " + expected);
                }
                return parser.apply(jsonParser.getString());
            } catch (InvalidValueException e) {
                throw DatabindException.from(jsonParser, e.getMessage(), e);
            } catch (IllegalArgumentException | DateTimeException e) {
                String message = "must be " + expected;
                throw DatabindException.from(jsonParser, message, new IllegalArgumentException(message, e));
            }
        }
    }

    /** Validates a string with the mapper's string deserializer, but returns it without normalization. */
    static final class VerbatimDeserializer extends ValueDeserializer<String> {
        @Override
        public @Nullable String deserialize(JsonParser jsonParser, DeserializationContext context) {
            return context.readValue(jsonParser, String.class) == null
                    ? null
                    : jsonParser.getString().strip();
        }
    }
}
