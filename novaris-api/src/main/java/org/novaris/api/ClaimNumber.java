package org.novaris.api;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The identifier of a claim, such as {@code C-0000042}. Numbers are assigned sequentially, without gaps. */
public record ClaimNumber(long id) {
    private static final Pattern FORMAT = Pattern.compile("[Cc]-(\\d{1,18})");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static ClaimNumber valueOf(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("is not a claim number such as C-0000042"));
    }

    public static Optional<ClaimNumber> parse(String text) {
        Matcher matcher = FORMAT.matcher(TextNormalizer.normalizeIdentifier(text));
        return matcher.matches() ? Optional.of(new ClaimNumber(Long.parseLong(matcher.group(1)))) : Optional.empty();
    }

    @JsonValue
    @Override
    public String toString() {
        String digits = Long.toString(id);
        return "C-" + "0".repeat(Math.max(0, 7 - digits.length())) + digits;
    }
}
