package org.novaris.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.api.TextNormalizer.foldCase;
import static org.novaris.api.TextNormalizer.normalizeIdentifier;
import static org.novaris.api.TextNormalizer.normalizeText;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TextNormalizerTest {
    @Test
    void normalizesTextButRetainsInnerCharacters() {
        assertThat(normalizeText("\uFEFF\u00A0 Mu\u0308ller\u00A0AG\u200B\u202F\n"))
                .isEqualTo("Müller\u00A0AG");
        assertThat(normalizeText("\u00A0\u200B")).isEmpty();
    }

    @Test
    void normalizesInnerCharactersOfAnIdentifier() {
        assertThat(normalizeIdentifier("\u00A0Scha\u00ADden\u00A01\u200E")).isEqualTo("Schaden 1");
    }

    @Test
    void foldsCaseIndependentlyOfTheDefaultLocale() {
        Locale defaultLocale = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(List.of("IZMIR-1", "izmir-1", "İZMİR-1", "ızmır-1", "ＩＺＭＩＲ－１\u00A0"))
                    .map(TextNormalizer::foldCase)
                    .containsOnly("izmir-1");
            assertThat(foldCase("Straße")).isEqualTo(foldCase("STRASSE"));
            assertThat(foldCase("οδός-1")).isEqualTo(foldCase("ΟΔΌΣ-1"));
        } finally {
            Locale.setDefault(defaultLocale);
        }
    }

    @Test
    void distinguishesAccentsAndPunctuation() {
        assertThat(List.of("MÜ-1", "MU-1", "MU1", "MU 1", "MU-01"))
                .map(TextNormalizer::foldCase)
                .doesNotHaveDuplicates();
    }

    @Test
    void foldsEquivalentRandomIdentifiersToOneKey() {
        List<String> alphabet = List.of("aZ1- äÉßİıΣςǰΐﬁＡ\u0301\u00A0\u200B".split(""));
        var random = new Random(14);
        for (int i = 0; i < 5000; i++) {
            String text =
                    random.ints(6, 0, alphabet.size()).mapToObj(alphabet::get).collect(Collectors.joining());
            assertThat(List.of(
                            foldCase(text),
                            normalizeText(text),
                            normalizeIdentifier(text),
                            text.toUpperCase(Locale.ROOT),
                            text.toLowerCase(Locale.ROOT),
                            Normalizer.normalize(text, Normalizer.Form.NFD)))
                    .as(text)
                    .map(TextNormalizer::foldCase)
                    .containsOnly(foldCase(text));
        }
    }
}
