package org.novaris.api;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Defines which strings are equivalent, for every entry point. No result depends on the default locale. Persisted keys
 * are computed here, so a change to these rules requires a data migration.
 */
public final class TextNormalizer {
    /** Soft hyphen, zero-width space, word joiner, byte-order mark and the bidirectional controls. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\xAD\\x{200B}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2060}\\x{2066}-\\x{2069}\\x{FEFF}]");

    private static final Pattern SPACE_SEPARATOR = Pattern.compile("\\p{Zs}");
    private static final char NEXT_LINE = 0x85;
    private static final char LAST_ASCII = 0x7F;

    private TextNormalizer() {}

    /** Returns {@code text} in NFC, without outer whitespace, no-break spaces or invisible characters. */
    public static String normalizeText(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isPadding(text.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(text.charAt(end - 1))) {
            end--;
        }
        return Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFC);
    }

    /** Like {@link #normalizeText}, but also removes inner invisible characters and makes each inner space U+0020. */
    public static String normalizeIdentifier(String text) {
        if (isAscii(text)) {
            return text.strip();
        }
        String visible = INVISIBLE.matcher(text).replaceAll("");
        return normalizeText(SPACE_SEPARATOR.matcher(visible).replaceAll(" "));
    }

    /** Returns a key that is equal for identifiers that differ only in normalization, letter case or character width. */
    public static String foldCase(String text) {
        if (isAscii(text)) {
            return text.strip().toLowerCase(Locale.ROOT);
        }
        // The round trip through upper case expands a sharp s. The replacements undo the two special cases of
        // toLowerCase: the dot that remains of a Turkish capital I, and the final sigma.
        return normalizeIdentifier(Normalizer.normalize(normalizeIdentifier(text), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace("i\u0307", "i")
                .replace('ς', 'σ'));
    }

    private static boolean isPadding(char character) {
        return Character.isWhitespace(character)
                || (character > LAST_ASCII
                        && (Character.isSpaceChar(character)
                                || character == NEXT_LINE
                                || INVISIBLE.matcher(String.valueOf(character)).matches()));
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > LAST_ASCII) {
                return false;
            }
        }
        return true;
    }
}
