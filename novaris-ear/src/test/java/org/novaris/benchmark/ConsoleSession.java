package org.novaris.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.novaris.api.Json;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** The admin's session in the console, making the requests that a browser would. */
record ConsoleSession(ApiClient session) {
    private static final Pattern FOLLOW_UP_REQUEST = Pattern.compile("hx-get=\"([^\"]+)\" hx-trigger=\"load\"");

    static ConsoleSession signIn(Server server) {
        return new ConsoleSession(server.signInToConsole(User.ADMIN.getAccount(), User.PASSWORD));
    }

    /** Loads the page at {@code path} and the htmx fragments that it requests on load. */
    String loadPage(String path) {
        var pages = new StringBuilder();
        for (String next = path; next != null; ) {
            String html = session.get(next).expectStatus(200).getText();
            pages.append(html);
            Matcher followUp = FOLLOW_UP_REQUEST.matcher(html);
            next = followUp.find() ? followUp.group(1).replace("&amp;", "&") : null;
        }
        return pages.toString();
    }

    /** Posts the form equivalent of the REST body {@code json}, with additional {@code fields}. */
    ApiResponse postForm(String path, String json, String... fields) {
        Stream<String> extraFields = Stream.concat(Stream.of("key=" + UUID.randomUUID()), Stream.of(fields));
        return session.post(
                path,
                Stream.concat(extraFields, encodeFields("", Json.readValue(json, JsonNode.class)))
                        .collect(joining("&")));
    }

    private static Stream<String> encodeFields(String path, JsonNode node) {
        if (node.isArray()) {
            return IntStream.range(0, node.size())
                    .boxed()
                    .flatMap(i -> encodeFields(path + "[" + i + "]", node.get(i)));
        }
        return node.isObject()
                ? node.propertyStream()
                        .flatMap(it -> encodeFields((path.isEmpty() ? "" : path + ".") + it.getKey(), it.getValue()))
                : Stream.of(URLEncoder.encode(path, UTF_8) + "=" + URLEncoder.encode(node.asString(), UTF_8));
    }
}
