package org.novaris.platform.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.api.TextNormalizer;

class SubstringSearchTest {
    /** The alphabet is small, so that many texts have all trigrams of a query without containing it. */
    @Provide("texts")
    Arbitrary<String> generateTexts() {
        return Arbitraries.of("a", "A", "b", " ", "ß", "*", "🏠")
                .list()
                .ofMaxSize(9)
                .map(characters -> String.join("", characters));
    }

    @Property(seed = "7", tries = 60)
    void matchesExactlyTheTextsThatContainQuery(@ForAll @Size(40) List<@From("texts") String> texts)
            throws IOException {
        try (var reader = createReader(texts.stream().map(List::of).toList())) {
            for (String text : texts) {
                for (int length = 0; length <= text.codePointCount(0, text.length()); length++) {
                    String query = text.substring(text.offsetByCodePoints(text.length(), -length));
                    long expectedCount = texts.stream()
                            .filter(other -> TextNormalizer.foldCase(other).contains(TextNormalizer.foldCase(query)))
                            .count();

                    assertThat(new IndexSearcher(reader).count(SubstringSearch.createQuery(query)))
                            .as("matches of '%s'", query)
                            .isEqualTo(expectedCount);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0054321, 1", "STRASSE, 1", "e, 1", "21, 1", "21B, 0", "1 B, 0", "ref-0054320, 0"})
    void matchesWithinOneTextOfDocument(String query, int expectedCount) throws IOException {
        try (var reader = createReader(List.of(List.of("REF-0054321", "Burst pipe, Seestraße")))) {
            assertThat(new IndexSearcher(reader).count(SubstringSearch.createQuery(query)))
                    .isEqualTo(expectedCount);
        }
    }

    private static DirectoryReader createReader(List<List<String>> textsByDocument) throws IOException {
        var directory = new ByteBuffersDirectory();
        try (var writer = new IndexWriter(directory, new IndexWriterConfig(SubstringSearch.ANALYZER))) {
            for (List<String> texts : textsByDocument) {
                writer.addDocument(List.of(SubstringSearch.createField(texts.stream())));
            }
        }
        return DirectoryReader.open(directory);
    }
}
