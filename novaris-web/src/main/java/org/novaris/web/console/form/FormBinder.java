package org.novaris.web.console.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.novaris.api.Json;

/**
 * Binds form fields to a record. The name of a field is its JSON path in the API request, such as {@code
 * losses[0].amount}. Blank rows are omitted, so the index of a row in the record can differ from that in the form.
 */
final class FormBinder {
    /** The name prefix of a read-only field, which is bound only if another field of its row is not blank. */
    private static final String READ_ONLY_PREFIX = "readOnly.";

    /** A last segment such as {@code [email]} marks a checkbox that adds that element to a list of strings. */
    private static final Pattern FIELD_NAME = Pattern.compile(
            "(?<component>\\w+)(?:\\[(?<index>\\d{1,6})])?(?:\\.(?<property>\\w+))?(?:\\[(?<element>[A-Za-z]+)])?");

    /** Maps the path of each row in the record, such as {@code losses[0]}, to its path in the form. */
    private final Map<String, String> formRowPaths = new HashMap<>();

    <T> T bindFields(Map<String, String> fields, Class<T> recordType) {
        Map<String, Object> request = new HashMap<>();
        Map<String, Map<String, Object>> objects = new HashMap<>();
        Map<String, SortedMap<Integer, Map<String, Object>>> lists = new HashMap<>();
        fields.forEach((name, value) -> {
            Matcher path = FIELD_NAME.matcher(name);
            if (!path.matches()) {
                return;
            }
            String component = path.group("component");
            if (path.group("property") == null) {
                putValue(request, path.group("element") == null ? name : component, path, value);
            } else if (path.group("index") == null) {
                putValue(objects.computeIfAbsent(component, _ -> new HashMap<>()), path.group("property"), path, value);
            } else {
                Map<String, Object> row = lists.computeIfAbsent(component, _ -> new TreeMap<>())
                        .computeIfAbsent(
                                Integer.valueOf(path.group("index")),
                                index ->
                                        getFieldsWithPrefix(READ_ONLY_PREFIX + component + "[" + index + "].", fields));
                putValue(row, path.group("property"), path, value);
            }
        });
        request.putAll(objects);
        lists.forEach((component, rows) -> request.put(component, compactRows(component, rows)));
        request.keySet()
                .retainAll(Stream.of(recordType.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList());
        return Json.readRequest(Json.writeValue(request).getBytes(UTF_8), recordType);
    }

    /** Returns the name of the form field that was bound to {@code recordPath}. */
    String getFormFieldName(String recordPath) {
        String rowPath = recordPath.substring(0, recordPath.indexOf(']') + 1);
        return formRowPaths.getOrDefault(rowPath, rowPath) + recordPath.substring(rowPath.length());
    }

    private static void putValue(Map<String, Object> parent, String key, Matcher path, String value) {
        Stream<?> earlierElements = parent.get(key) instanceof List<?> list ? list.stream() : Stream.empty();
        String element = path.group("element");
        parent.put(
                key,
                element == null
                        ? value
                        : Stream.concat(earlierElements, Stream.of(element)).toList());
    }

    private List<Map<String, Object>> compactRows(String component, SortedMap<Integer, Map<String, Object>> rows) {
        int recordIndex = 0;
        for (int formIndex : rows.keySet()) {
            formRowPaths.put(component + "[" + recordIndex++ + "]", component + "[" + formIndex + "]");
        }
        return List.copyOf(rows.values());
    }

    /** Returns the {@code fields} whose names start with {@code prefix}, keyed by the rest of their names. */
    private static Map<String, Object> getFieldsWithPrefix(String prefix, Map<String, String> fields) {
        return fields.entrySet().stream()
                .filter(field -> field.getKey().startsWith(prefix))
                .collect(Collectors.toMap(field -> field.getKey().substring(prefix.length()), Map.Entry::getValue));
    }
}
