package org.novaris.upgrade;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Compares a recorded response with a current one. A new field is no difference; a changed or missing field is, and so
 * is an added, missing or reordered list element.
 */
final class JsonComparison {
    /** List elements are paired by the first of these field groups that they have, so an insertion shifts nothing. */
    private static final List<List<String>> KEY_FIELDS = List.of(
            List.of("claimNumber"),
            List.of("id"),
            List.of("eventId"),
            List.of("policyNumber"),
            List.of("currency", "year"),
            List.of("currency", "origin"),
            List.of("currency"),
            List.of("coverage"),
            List.of("code"));

    private JsonComparison() {}

    /** Returns one line for each difference, as {@code location: recorded -> actual}. */
    static List<String> findDifferences(JsonNode recorded, JsonNode actual) {
        return compareNodes("", recorded, actual).toList();
    }

    private static Stream<String> compareNodes(String location, JsonNode recorded, JsonNode actual) {
        if (recorded.isObject() && actual.isObject()) {
            return recorded.propertyStream()
                    .flatMap(field -> compareNodes(
                            location.isEmpty() ? field.getKey() : location + "." + field.getKey(),
                            field.getValue(),
                            actual.path(field.getKey())));
        }
        if (recorded.isArray()
                && actual.isArray()
                && (recorded.path(0).isObject() || actual.path(0).isObject())) {
            return compareLists(location, indexByKey(recorded), indexByKey(actual));
        }
        return recorded.equals(actual)
                ? Stream.empty()
                : Stream.of("%s: %s -> %s".formatted(location, formatValue(recorded), formatValue(actual)));
    }

    private static Stream<String> compareLists(
            String location, Map<String, JsonNode> recorded, Map<String, JsonNode> actual) {
        var differences = new ArrayList<String>();
        Stream.concat(recorded.keySet().stream(), actual.keySet().stream())
                .distinct()
                .flatMap(key -> compareNodes(
                        location + "[" + key + "]",
                        recorded.getOrDefault(key, MissingNode.getInstance()),
                        actual.getOrDefault(key, MissingNode.getInstance())))
                .forEach(differences::add);
        List<String> recordedOrder =
                recorded.keySet().stream().filter(actual::containsKey).toList();
        List<String> actualOrder =
                actual.keySet().stream().filter(recorded::containsKey).toList();
        if (!recordedOrder.equals(actualOrder)) {
            differences.add("%s order: %s -> %s".formatted(location, recordedOrder, actualOrder));
        }
        return differences.stream();
    }

    /** An element without a key, or with the key of an earlier one, gets its index. */
    private static Map<String, JsonNode> indexByKey(JsonNode list) {
        var elements = new LinkedHashMap<String, JsonNode>();
        for (JsonNode element : list) {
            String key = KEY_FIELDS.stream()
                    .filter(fields -> fields.stream().allMatch(element::has))
                    .findFirst()
                    .map(fields -> fields.stream()
                            .map(field -> formatValue(element.get(field)))
                            .collect(Collectors.joining(" ")))
                    .filter(candidate -> !elements.containsKey(candidate))
                    .orElse("#" + elements.size());
            elements.put(key, element);
        }
        return elements;
    }

    private static String formatValue(JsonNode value) {
        return value.isMissingNode() ? "absent" : value.toString().replace("\"", "");
    }
}
