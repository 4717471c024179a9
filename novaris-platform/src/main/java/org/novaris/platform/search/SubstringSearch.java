package org.novaris.platform.search;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.ngram.NGramTokenizer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.QueryBuilder;
import org.jspecify.annotations.Nullable;
import org.novaris.api.TextNormalizer;

/**
 * Exact substring search that ignores letter case and Unicode form. Texts are indexed as trigrams with their positions.
 * A query is the phrase of its own trigrams, or the prefix of a trigram if it has fewer than three characters.
 */
public final class SubstringSearch {
    private static final String FIELD = "text";

    /** No request can contain a NUL, so no query matches across two texts. */
    private static final String SEPARATOR = "\0";

    static final Analyzer ANALYZER = new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String fieldName) {
            return new TokenStreamComponents(new NGramTokenizer(3, 3));
        }
    };

    private SubstringSearch() {}

    /** Returns the field that indexes the non-null {@code texts}. Padding lets each character begin a trigram. */
    public static Field createField(Stream<@Nullable String> texts) {
        return new TextField(
                FIELD,
                texts.filter(Objects::nonNull)
                        .map(TextNormalizer::foldCase)
                        .collect(Collectors.joining(SEPARATOR, "", SEPARATOR.repeat(2))),
                Field.Store.NO);
    }

    public static Query createQuery(String substring) {
        String folded = TextNormalizer.foldCase(substring);
        return folded.isEmpty()
                ? MatchAllDocsQuery.INSTANCE
                : requireNonNullElseGet(
                        new QueryBuilder(ANALYZER).createPhraseQuery(FIELD, folded),
                        () -> new PrefixQuery(new Term(FIELD, folded)));
    }
}
