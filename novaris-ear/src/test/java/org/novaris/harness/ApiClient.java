package org.novaris.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** An immutable, thread-safe HTTP client that sends {@code headers} with every request to {@code server}. */
public record ApiClient(URI server, Map<String, String> headers) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public ApiClient withHeader(String header, String value) {
        var allHeaders = new HashMap<>(headers);
        allHeaders.put(header, value);
        return new ApiClient(server, Map.copyOf(allHeaders));
    }

    public ApiClient withBasicAuth(String account, String password) {
        return withHeader(
                "Authorization",
                "Basic " + Base64.getEncoder().encodeToString((account + ":" + password).getBytes(UTF_8)));
    }

    public ApiClient withIdempotencyKey(String key) {
        return withHeader("Idempotency-Key", key);
    }

    public ApiClient withNewIdempotencyKey() {
        return withIdempotencyKey(UUID.randomUUID().toString());
    }

    public ApiResponse get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    /** Posts {@code json}, formatted with {@code arguments} if there are any. */
    @SuppressWarnings("AnnotateFormatMethod") // Without arguments, json is not a format string.
    public ApiResponse post(String path, String json, Object... arguments) {
        return send("POST", path, BodyPublishers.ofString(arguments.length == 0 ? json : json.formatted(arguments)));
    }

    /** Posts {@code content} as the multipart part {@code file}, after {@code fields}, which alternates names and values. */
    public ApiResponse postFile(String path, String fileName, byte[] content, String... fields) {
        String partStart = "--novaris-test-boundary\r\nContent-Disposition: form-data; name=";
        var head = new StringBuilder();
        for (int index = 0; index < fields.length; index += 2) {
            head.append("%s\"%s\"\r\n\r\n%s\r\n".formatted(partStart, fields[index], fields[index + 1]));
        }
        // The declared type is one that a browser would execute, so a server that trusts it fails the tests.
        head.append("%s\"file\"; filename=\"%s\"\r\nContent-Type: text/html\r\n\r\n".formatted(partStart, fileName));
        return withHeader("Content-Type", "multipart/form-data; boundary=novaris-test-boundary")
                .send(
                        "POST",
                        path,
                        BodyPublishers.concat(
                                BodyPublishers.ofString(head.toString()),
                                BodyPublishers.ofByteArray(content),
                                BodyPublishers.ofString("\r\n--novaris-test-boundary--\r\n")));
    }

    /** Sends {@code body} as JSON unless {@link #withHeader} has set another {@code Content-Type}. */
    public ApiResponse send(String method, String path, BodyPublisher body) {
        var request = HttpRequest.newBuilder(server.resolve(path))
                .method(method, body)
                .timeout(Duration.ofSeconds(90))
                .header("Content-Type", "application/json");
        headers.forEach(request::setHeader);
        try {
            return new ApiResponse(HTTP.send(request.build(), BodyHandlers.ofByteArray()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
