package org.novaris.api.importing;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Refusal;

/**
 * The options for parsing an import file. A file with the standard headers and unambiguous values needs none.
 *
 * @param columns maps a field name to the header of its column
 * @param values maps a field name to a constant for every row; an empty string omits the field
 * @param encoding the character encoding of a CSV file without a byte-order mark; UTF-8 by default
 * @param sheet the name of the worksheet to read
 */
public record ImportOptions(
        boolean dryRun,
        Map<String, String> columns,
        Map<String, String> values,
        @Nullable DateOrder dateOrder,
        @Nullable Decimal decimal,
        @Nullable String encoding,
        @Nullable String sheet) {
    public static final ImportOptions DEFAULTS = fromQuery(Map.of());

    public ImportOptions {
        columns = requireNonNullElse(columns, Map.of());
        values = requireNonNullElse(values, Map.of());
    }

    public enum DateOrder {
        DMY,
        MDY
    }

    public enum Decimal {
        COMMA,
        POINT
    }

    /**
     * Parses {@code query}. Rejects an unknown parameter, so that a mistyped {@code dryRun} cannot start a real import.
     */
    public static ImportOptions fromQuery(Map<String, String> query) {
        var remaining = new TreeMap<>(query);
        var options = new ImportOptions(
                Boolean.TRUE.equals(removeParameter(remaining, "dryRun", Boolean.class)),
                removePrefixedParameters(remaining, "column."),
                removePrefixedParameters(remaining, "value."),
                removeParameter(remaining, "dateOrder", DateOrder.class),
                removeParameter(remaining, "decimal", Decimal.class),
                removeParameter(remaining, "encoding", String.class),
                removeParameter(remaining, "sheet", String.class));
        if (!remaining.isEmpty()) {
            throw Refusal.ofInvalidField(
                    remaining.firstKey(),
                    "is not an option; they are dryRun, column.FIELD, value.FIELD, dateOrder, decimal, encoding and sheet");
        }
        return options;
    }

    public Map<String, String> toQuery() {
        Map<String, String> query = new TreeMap<>(Map.of("dryRun", Boolean.toString(dryRun)));
        columns.forEach((field, header) -> query.put("column." + field, header));
        values.forEach((field, value) -> query.put("value." + field, value));
        Optional.ofNullable(dateOrder).ifPresent(order -> query.put("dateOrder", order.name()));
        Optional.ofNullable(decimal).ifPresent(separator -> query.put("decimal", separator.name()));
        Optional.ofNullable(encoding).ifPresent(name -> query.put("encoding", name));
        Optional.ofNullable(sheet).ifPresent(name -> query.put("sheet", name));
        return query;
    }

    private static <T> @Nullable T removeParameter(Map<String, String> query, String name, Class<T> type) {
        String text = query.remove(name);
        if (text != null && text.isBlank()) {
            throw Refusal.ofInvalidField(name, "needs a value");
        }
        return text == null ? null : Json.readParameter(name, text, type);
    }

    private static Map<String, String> removePrefixedParameters(Map<String, String> query, String prefix) {
        return List.copyOf(query.keySet()).stream()
                .filter(name -> name.startsWith(prefix))
                .collect(Collectors.toUnmodifiableMap(name -> name.substring(prefix.length()), query::remove));
    }
}
