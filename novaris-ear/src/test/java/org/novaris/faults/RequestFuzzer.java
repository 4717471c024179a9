package org.novaris.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;
import tools.jackson.databind.util.RawValue;

/** Mutates valid requests, deterministically for a given seed. */
final class RequestFuzzer {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "null",
            "true",
            "0",
            "-1",
            "0.001",
            "1.005",
            "-0.01",
            "1e400",
            "1e-400",
            "1e999999999",
            "0e-999999999",
            "NaN",
            "999999999999999.99",
            "99999999999999999999",
            "9223372036854775807",
            "2025-02-30",
            "0001-01-01",
            "1800-01-01",
            "9999-12-31",
            "+999999999-12-31",
            "2025-01-01",
            "2026-01-01",
            "2025-13",
            "9999-12",
            "+999999999-12",
            "9999-12-31T23:59:59Z",
            "1800-01-01T00:00:00+18:00",
            "C-0",
            "C-9999999999999999999",
            "JPY",
            "XAU",
            "VOID",
            "a\0b",
            "a\r\nb",
            "'; --",
            "%_!\\",
            "{{x}}",
            "${1+1}",
            "?1",
            "a/b",
            "\uD83D\uDE00",
            "ß".repeat(100),
            "x".repeat(3000));

    private static final List<String> RAW_JSON_VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "1.5",
            "1e400",
            "1e999999999",
            "[]",
            "[null]",
            "[[]]",
            "[{}]",
            "[1,1]",
            "{}",
            "\"\\ud800\"");

    private final Random random;

    RequestFuzzer(long seed) {
        random = new Random(seed);
    }

    boolean isOneIn(int denominator) {
        return random.nextInt(denominator) == 0;
    }

    <T> T pickItem(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String pickUrlValue() {
        return URLEncoder.encode(pickItem(TEXTS), UTF_8).replace("+", "%20");
    }

    String pickHeaderValue() {
        return pickItem(TEXTS).replaceAll("[^ -~]", "?");
    }

    /** Replaces, removes, adds or duplicates one value. One result in eight is a byte-level mutation instead. */
    byte[] mutateJson(String validBody) throws IOException {
        JsonNode tree = JSON.readTree(validBody);
        List<JsonNode> containers = new ArrayList<>();
        collectContainers(tree, containers);
        JsonNode container = pickItem(containers);
        var value = new RawValue(isOneIn(3) ? pickItem(RAW_JSON_VALUES) : new StringNode(pickItem(TEXTS)).toString());
        if (isOneIn(8) || container.isEmpty()) {
            return mutateBytes(validBody);
        } else if (container instanceof ArrayNode list) {
            list.add(isOneIn(2) ? list.get(0) : list.rawValueNode(value));
        } else if (container instanceof ObjectNode object) {
            String field = isOneIn(12)
                    ? pickItem(TEXTS)
                    : pickItem(object.propertyStream().map(Map.Entry::getKey).toList());
            if (isOneIn(6)) {
                object.remove(field);
            } else {
                object.putRawValue(field, value);
            }
        }
        return JSON.writeValueAsBytes(tree);
    }

    /** Replaces one cell. One result in four is a byte-level mutation instead. */
    byte[] mutateCsv(String validBody) {
        String[] cells = validBody.split("(?<=[,\\n])");
        cells[random.nextInt(cells.length)] = pickItem(TEXTS) + ",";
        return isOneIn(4) ? mutateBytes(validBody) : String.join("", cells).getBytes(UTF_8);
    }

    /** Truncates the body or changes one byte. */
    byte[] mutateBytes(String validBody) {
        byte[] bytes = validBody.getBytes(UTF_8);
        int index = random.nextInt(bytes.length);
        bytes[index] = (byte) random.nextInt();
        return isOneIn(2) ? bytes : Arrays.copyOf(bytes, index);
    }

    private static void collectContainers(JsonNode node, List<JsonNode> containers) {
        if (node.isContainer()) {
            containers.add(node);
            node.forEach(child -> collectContainers(child, containers));
        }
    }
}
