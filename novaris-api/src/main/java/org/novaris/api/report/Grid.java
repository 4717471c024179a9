package org.novaris.api.report;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A report in tabular form, for CSV, the terminal and the console. Each value of a triangle row has its own column,
 * whose header is the development period in months. A null value becomes an empty string.
 */
public record Grid(List<String> header, List<List<Object>> rows) {
    public static <T extends Record> Grid of(Class<T> type, List<T> items) {
        RecordComponent[] fields = type.getRecordComponents();
        List<List<Object>> rows =
                items.stream().map(item -> getCells(fields, item)).toList();
        List<String> header = new ArrayList<>(Arrays.stream(fields)
                .filter(field -> field.getType() != List.class)
                .map(RecordComponent::getName)
                .toList());
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        for (int months = 12; header.size() < width; months += 12) {
            header.add(Integer.toString(months));
        }
        rows.forEach(row -> row.addAll(Collections.nCopies(width - row.size(), "")));
        return new Grid(header, rows);
    }

    private static List<Object> getCells(RecordComponent[] fields, Record item) {
        List<Object> cells = new ArrayList<>();
        for (RecordComponent field : fields) {
            try {
                Object value = requireNonNullElse(field.getAccessor().invoke(item), "");
                cells.addAll(value instanceof List<?> values ? values : List.of(value));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return cells;
    }
}
