package org.novaris.imports.file;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Detects which of two formats a file uses: day or month first, or decimal point or comma. A value that is valid in only
 * one format determines the format of the whole file. The file is rejected if it has an ambiguous value and no other
 * value determines the format.
 */
final class FormatDetector<T> {
    /** @param option the value of the import option that selects this format */
    record Format<T>(String option, String description, Function<String, Optional<T>> parser) {}

    private final String option;
    private final Format<T> firstFormat;
    private final Format<T> secondFormat;
    private final Map<Format<T>, String> evidenceByFormat = new LinkedHashMap<>();
    private @Nullable Format<T> selectedFormat;
    private @Nullable String firstAmbiguousValue;

    FormatDetector(String option, Format<T> firstFormat, Format<T> secondFormat, @Nullable Enum<?> configured) {
        this.option = option;
        this.firstFormat = firstFormat;
        this.secondFormat = secondFormat;
        if (configured != null) {
            selectedFormat = configured.name().equalsIgnoreCase(firstFormat.option()) ? firstFormat : secondFormat;
        }
    }

    void observeValue(String text, int row) {
        if (selectedFormat != null) {
            return;
        }
        Optional<T> first = firstFormat.parser().apply(text);
        Optional<T> second = secondFormat.parser().apply(text);
        if (first.isPresent() != second.isPresent()) {
            evidenceByFormat.computeIfAbsent(
                    first.isPresent() ? firstFormat : secondFormat, format -> describeValue(text, row));
        } else if (!first.equals(second) && firstAmbiguousValue == null) {
            firstAmbiguousValue = describeValue(text, row);
        }
    }

    /** Selects the format after all values have been observed. Returns a notice if a value was ambiguous. */
    Optional<String> resolveFormat() {
        if (firstAmbiguousValue == null) {
            return Optional.empty();
        }
        if (evidenceByFormat.size() != 1) {
            String evidence = evidenceByFormat.isEmpty()
                    ? "no other value in the file determines the format"
                    : "the file has both: " + String.join(" and ", evidenceByFormat.values());
            throw FileErrors.createOptionRequiredError(
                    option,
                    "%s can be read with %s or with %s, and %s. Set %s=%s or %5$s=%s."
                            .formatted(
                                    firstAmbiguousValue,
                                    firstFormat.description(),
                                    secondFormat.description(),
                                    evidence,
                                    option,
                                    firstFormat.option(),
                                    secondFormat.option()));
        }
        selectedFormat = evidenceByFormat.keySet().iterator().next();
        return Optional.of("%s is read with %s, as %s shows."
                .formatted(firstAmbiguousValue, selectedFormat.description(), evidenceByFormat.get(selectedFormat)));
    }

    Optional<T> parseValue(String text) {
        return selectedFormat != null
                ? selectedFormat.parser().apply(text)
                : firstFormat
                        .parser()
                        .apply(text)
                        .or(() -> secondFormat.parser().apply(text));
    }

    /** Returns the suffix for an error message that names the selected format, or an empty string if there is none. */
    String describeFormat() {
        return selectedFormat == null ? "" : " with " + selectedFormat.description();
    }

    private static String describeValue(String text, int row) {
        return FileErrors.quoteValue(text) + " in row " + row;
    }
}
