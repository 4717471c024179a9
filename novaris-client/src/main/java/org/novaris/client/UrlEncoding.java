package org.novaris.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.novaris.api.Json;
import tools.jackson.core.type.TypeReference;

/** Builds percent-encoded query strings and path segments. */
final class UrlEncoding {
    private UrlEncoding() {}

    /** Returns the non-null components of {@code fields}, formatted as in JSON. */
    static Map<String, String> toParameters(Record fields) {
        return Json.readValue(Json.writeValue(fields), new TypeReference<TreeMap<String, String>>() {});
    }

    static String buildQueryString(Map<String, String> parameters) {
        return parameters.entrySet().stream()
                .map(parameter -> encodeValue(parameter.getKey()) + "=" + encodeValue(parameter.getValue()))
                .collect(Collectors.joining("&", "?", ""));
    }

    static String encodeValue(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }
}
