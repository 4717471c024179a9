package org.novaris.notification.document.schedule;

import java.io.IOException;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** One TrueType font, with a cache of the subsets that recent documents embedded. */
final class Typeface {
    /** Included in every subset, so that the cache key consists of only the less frequent characters. */
    private static final String COMMON_CHARACTERS = " ,-.0123456789@ABCDEFGHILMNOPRSTUabcdefghiklmnoprstuvwxy";

    private static final int MAX_CACHED_SUBSETS = 1000;

    private final String name;
    private final TrueTypeFont font;
    private final CmapLookup glyphs;
    private final HorizontalMetricsTable metrics;
    private final float unitsPerEm;
    private final Map<String, CosObjectPrototype> subsets = new ConcurrentHashMap<>();

    Typeface(String name, byte[] file) throws IOException {
        this.name = name;
        font = new TTFParser().parse(new RandomAccessReadBuffer(file));
        font.setEnableGsub(false);
        glyphs = font.getUnicodeCmapLookup();
        metrics = font.getHorizontalMetrics();
        unitsPerEm = font.getUnitsPerEm();
        // Creating a subset here rejects a font whose licence forbids embedding before any document needs it.
        subsets.put("", createSubset(""));
    }

    /** Returns the font's key in a page's resource dictionary. */
    String getResourceName() {
        return name;
    }

    /** Returns 0 if the font has no glyph for {@code character}. */
    int getGlyphId(int character) {
        return glyphs.getGlyphId(character);
    }

    float getAdvanceWidth(int character) {
        return metrics.getAdvanceWidth(getGlyphId(character)) / unitsPerEm;
    }

    /** Returns a new font dictionary for one document, whose subset contains at least {@code characters}. */
    COSBase createFontDictionary(BitSet characters) throws IOException {
        int[] uncommon = characters.stream()
                .filter(c -> COMMON_CHARACTERS.indexOf(c) < 0)
                .toArray();
        String key = new String(uncommon, 0, uncommon.length);
        CosObjectPrototype subset = subsets.get(key);
        if (subset == null) {
            subset = createSubset(key);
            if (subsets.size() >= MAX_CACHED_SUBSETS) {
                subsets.clear();
            }
            subsets.put(key, subset);
        }
        return subset.createCopy();
    }

    /** Synchronized because a {@code TrueTypeFont} reads its outlines from one shared input stream. */
    private synchronized CosObjectPrototype createSubset(String uncommon) throws IOException {
        try (var temporaryDocument = new PDDocument()) {
            PDType0Font subset = PDType0Font.load(temporaryDocument, font, true);
            (COMMON_CHARACTERS + uncommon)
                    .codePoints()
                    .filter(c -> getGlyphId(c) != 0)
                    .forEach(subset::addToSubset);
            subset.subset();
            subset.getFontDescriptor().setCIDSet(null);
            return CosObjectPrototype.of(subset.getCOSObject());
        }
    }
}
