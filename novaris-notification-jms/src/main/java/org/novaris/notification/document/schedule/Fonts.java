package org.novaris.notification.document.schedule;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.Character.UnicodeScript;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The built-in font and the operator's fallback fonts, with glyph lookup, text measurement and line wrapping. */
final class Fonts {
    private static final String BUILT_IN = "/fonts/ttf/SourceSansPro/SourceSansPro-Regular.ttf";

    /** Left-to-right scripts that need no glyph shaping. */
    private static final Set<UnicodeScript> SIMPLE_SCRIPTS = EnumSet.of(
            UnicodeScript.COMMON,
            UnicodeScript.LATIN,
            UnicodeScript.GREEK,
            UnicodeScript.CYRILLIC,
            UnicodeScript.ARMENIAN,
            UnicodeScript.GEORGIAN,
            UnicodeScript.ETHIOPIC,
            UnicodeScript.HAN,
            UnicodeScript.HIRAGANA,
            UnicodeScript.KATAKANA,
            UnicodeScript.BOPOMOFO,
            UnicodeScript.HANGUL);

    /** Text in which every character has a glyph. Characters without one are replaced by {@code [U+XXXX]}. */
    record Printable(String text, boolean hasPlaceholders) {}

    private final List<Typeface> typefaces = new ArrayList<>();

    Fonts(List<Path> extraFonts) {
        try (InputStream builtIn = requireNonNull(Fonts.class.getResourceAsStream(BUILT_IN))) {
            typefaces.add(new Typeface("F0", builtIn.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (Path file : extraFonts) {
            try {
                typefaces.add(new Typeface("F" + typefaces.size(), Files.readAllBytes(file)));
            } catch (IOException e) {
                throw new UncheckedIOException(file + " is not a TrueType font that can be embedded: " + e, e);
            }
        }
    }

    Printable toPrintable(String text) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        Optional<String> shaped = RightToLeft.requiresBidi(composed)
                ? RightToLeft.shapeArabic(composed).filter(this::canRenderRightToLeft)
                : Optional.empty();
        return toPrintable(shaped.orElse(composed), shaped.isPresent());
    }

    private Printable toPrintable(String composed, boolean rightToLeft) {
        var printable = new StringBuilder(composed.length());
        boolean hasPlaceholders = false;
        for (int character : composed.codePoints().toArray()) {
            if (character > ' ' && character <= '~') {
                printable.append((char) character);
            } else if (Character.isWhitespace(character) || Character.isSpaceChar(character)) {
                printable.append(' ');
            } else if (canRender(character)
                    && ((rightToLeft && isRightToLeft(character))
                            || SIMPLE_SCRIPTS.contains(UnicodeScript.of(character)))) {
                printable.appendCodePoint(character);
            } else {
                printable.append(String.format(Locale.ROOT, "[U+%04X]", character));
                hasPlaceholders = true;
            }
        }
        return new Printable(printable.toString(), hasPlaceholders);
    }

    /** Requires a glyph for every character, because the bidi algorithm would reorder {@code [U+XXXX]} placeholders. */
    private boolean canRenderRightToLeft(String text) {
        return text.codePoints().allMatch(character -> Character.isWhitespace(character) || canRender(character));
    }

    private static boolean isRightToLeft(int character) {
        return UnicodeScript.of(character) == UnicodeScript.ARABIC
                || UnicodeScript.of(character) == UnicodeScript.HEBREW;
    }

    private boolean canRender(int character) {
        int type = Character.getType(character);
        return type != Character.CONTROL
                && type != Character.FORMAT
                && type != Character.NON_SPACING_MARK
                && findTypeface(character).getGlyphId(character) != 0;
    }

    /** Returns the first typeface with a glyph for {@code character}, or the built-in one if none has it. */
    Typeface findTypeface(int character) {
        for (Typeface typeface : typefaces) {
            if (typeface.getGlyphId(character) != 0) {
                return typeface;
            }
        }
        return typefaces.getFirst();
    }

    float measureWidth(String printable, int size) {
        return (float) printable.codePoints().mapToDouble(this::measureWidth).sum() * size;
    }

    private float measureWidth(int character) {
        return findTypeface(character).getAdvanceWidth(character);
    }

    /** Breaks lines at spaces and before placeholders, and inside a word only if it is wider than {@code width}. */
    List<String> wrapLines(String printable, int size, int width) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        int lastBreak = 0;
        float lineWidth = 0;
        for (int i = 0; i < printable.length(); ) {
            int character = printable.codePointAt(i);
            if (character == '[' || (i > 0 && printable.charAt(i - 1) == ' ')) {
                lastBreak = i;
            }
            lineWidth += measureWidth(character) * size;
            if (lineWidth > width && character != ' ' && i > start) {
                i = lastBreak > start ? lastBreak : i;
                lines.add(printable.substring(start, i).strip());
                start = i;
                lineWidth = 0;
            } else {
                i += Character.charCount(character);
            }
        }
        lines.add(printable.substring(start).strip());
        return lines;
    }

    /** Groups {@code characters} by the typeface that renders them. */
    Map<Typeface, BitSet> groupByTypeface(BitSet characters) {
        Map<Typeface, BitSet> charactersByTypeface = new LinkedHashMap<>();
        characters.stream()
                .forEach(character -> charactersByTypeface
                        .computeIfAbsent(findTypeface(character), typeface -> new BitSet())
                        .set(character));
        return charactersByTypeface;
    }
}
