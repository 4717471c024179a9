package org.novaris.notification.document.schedule;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.HexFormat;

/**
 * The content stream of one page. PDFBox's {@code PDPageContentStream} would need a {@code PDFont} of the same
 * document, and creating one takes much longer than rendering the rest. Text is written as hexadecimal glyph ids, so it
 * cannot be parsed as an operator.
 */
final class PageContent {
    private static final HexFormat HEX = HexFormat.of();

    private final Fonts fonts;
    private final StringBuilder operators = new StringBuilder(8192);
    private final BitSet characters = new BitSet();

    PageContent(Fonts fonts) {
        this.fonts = fonts;
    }

    void drawText(String line, float x, int y, Style style, int size) {
        String printable = RightToLeft.requiresBidi(line) ? RightToLeft.toVisualOrder(line) : line;
        if (printable.isEmpty()) {
            return;
        }
        int tenths = Math.round(x * 10);
        operators.append("BT " + style.operators + tenths / 10 + "." + tenths % 10 + " " + y + " Td");
        Typeface current = null;
        for (int character : printable.codePoints().toArray()) {
            Typeface typeface = fonts.findTypeface(character);
            if (!typeface.equals(current)) {
                operators.append((current == null ? "/" : ">Tj/") + typeface.getResourceName() + " " + size + " Tf<");
                current = typeface;
            }
            characters.set(character);
            operators.append(HEX.toHexDigits((short) typeface.getGlyphId(character)));
        }
        operators.append(">Tj ET\n");
    }

    void drawRule(int x, int y, int width) {
        operators.append(".82 g " + x + " " + y + " " + width + " .5 re f\n");
    }

    BitSet getCharacters() {
        return characters;
    }

    byte[] toBytes() {
        return operators.toString().getBytes(StandardCharsets.ISO_8859_1);
    }
}
