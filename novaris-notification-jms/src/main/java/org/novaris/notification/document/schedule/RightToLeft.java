package org.novaris.notification.document.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.Bidi;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Shapes Arabic text, and converts Arabic and Hebrew text from logical to visual order. */
final class RightToLeft {
    private static final Pattern FORM =
            Pattern.compile("ARABIC (?:LETTER|LIGATURE LAM) .* (ISOLATED|FINAL|INITIAL|MEDIAL) FORM");

    private static final String TATWEEL = "\u0640";
    private static final String NON_JOINER = "\u200C";

    /** Maps each Arabic letter, and each lam-alef ligature, to its Unicode presentation forms by form name. */
    private static final Map<String, Map<String, String>> FORMS = indexPresentationForms();

    private RightToLeft() {}

    static boolean requiresBidi(String text) {
        return java.text.Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    }

    /** Replaces each Arabic letter by its contextual presentation form. Empty if Unicode lacks a required form. */
    static Optional<String> shapeArabic(String text) {
        var shaped = new StringBuilder();
        boolean joinsPrevious = false;
        for (int index = 0; index < text.length(); ) {
            String letter = getLetterAt(text, index);
            index += letter.length();
            boolean joinsNext = hasForm(letter, "INITIAL") && hasForm(getLetterAt(text, index), "FINAL");
            String form = joinsPrevious ? (joinsNext ? "MEDIAL" : "FINAL") : (joinsNext ? "INITIAL" : "ISOLATED");
            if (hasForm(letter, form)) {
                shaped.append(requireNonNull(FORMS.get(letter)).get(form));
            } else if (Character.isLetter(letter.charAt(0))
                    && Character.UnicodeScript.of(letter.charAt(0)) == Character.UnicodeScript.ARABIC) {
                return Optional.empty();
            } else if (!letter.equals(NON_JOINER)) {
                shaped.append(letter);
            }
            joinsPrevious = joinsNext;
        }
        return Optional.of(shaped.toString());
    }

    /** Returns the characters of {@code line} in left-to-right display order. */
    static String toVisualOrder(String line) {
        return new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).writeReordered(Bidi.DO_MIRRORING);
    }

    private static String getLetterAt(String text, int index) {
        String pair = text.substring(index, Math.min(text.length(), index + 2));
        return FORMS.containsKey(pair) || pair.isEmpty() ? pair : pair.substring(0, 1);
    }

    private static boolean hasForm(String letter, String form) {
        return FORMS.getOrDefault(letter, Map.of()).containsKey(form);
    }

    private static Map<String, Map<String, String>> indexPresentationForms() {
        Map<String, Map<String, String>> forms = new HashMap<>();
        forms.put(TATWEEL, Map.of("ISOLATED", TATWEEL, "FINAL", TATWEEL, "INITIAL", TATWEEL, "MEDIAL", TATWEEL));
        IntStream.concat(IntStream.rangeClosed(0xFB50, 0xFBFF), IntStream.rangeClosed(0xFE80, 0xFEFC))
                .forEach(character -> {
                    Matcher name = FORM.matcher(requireNonNullElse(Character.getName(character), ""));
                    String glyph = Character.toString(character);
                    if (name.matches()) {
                        forms.computeIfAbsent(
                                        Normalizer.normalize(glyph, Normalizer.Form.NFKC), letter -> new HashMap<>())
                                .put(name.group(1), glyph);
                    }
                });
        return forms;
    }
}
