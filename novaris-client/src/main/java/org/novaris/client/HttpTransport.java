package org.novaris.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Base64;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;

/** Sends authenticated HTTP requests, retries transient failures, and polls the {@code Location} of a 202. */
final class HttpTransport {
    private static final int MAX_ATTEMPTS = 6;
    private static final long INITIAL_BACKOFF_MILLIS = 200;
    private static final long POLL_INTERVAL_MILLIS = 250;
    private static final Set<Integer> RETRYABLE_STATUSES = Set.of(502, 503, 504);
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");

    private final HttpClient http;
    private final String server;
    private final String authorization;
    private final @Nullable Integer expectedVersion;

    HttpTransport(HttpClient http, URI server, String account, String password) {
        String host = server.getHost();
        boolean loopback = host != null && LOOPBACK.matcher(host).matches() && "http".equals(server.getScheme());
        if (host == null || server.getUserInfo() != null || !(loopback || "https".equals(server.getScheme()))) {
            throw new IllegalArgumentException(
                    "The server's address must look like https://HOST:PORT. Plain http is for this machine only.");
        }
        this.http = http;
        this.server = server.toString().replaceFirst("/+$", "");
        authorization = "Basic " + Base64.getEncoder().encodeToString((account + ":" + password).getBytes(UTF_8));
        expectedVersion = null;
    }

    /** Like {@code base}, but sends each JSON request with {@code If-Match}. */
    HttpTransport(HttpTransport base, int expectedVersion) {
        this.http = base.http;
        this.server = base.server;
        this.authorization = base.authorization;
        this.expectedVersion = expectedVersion;
    }

    String sendGet(String path) {
        return sendWithRetries(createRequest(URI.create(server + path)).build()).body();
    }

    String sendPost(String path, String json) {
        HttpRequest.Builder request = createPostRequest(path, "application/json", BodyPublishers.ofString(json));
        if (expectedVersion != null) {
            request.header("If-Match", "\"" + expectedVersion + "\"");
        }
        return sendAndPoll(request, state -> {});
    }

    String uploadFile(String path, BodyPublisher file, Consumer<String> progress) {
        return sendAndPoll(
                createPostRequest(path, "application/octet-stream", file)
                        .header("Prefer", "wait=1")
                        .timeout(Duration.ofHours(1)),
                progress);
    }

    private HttpRequest.Builder createPostRequest(String path, String type, BodyPublisher body) {
        return createRequest(URI.create(server + path))
                .header("Content-Type", type)
                .header("Idempotency-Key", UUID.randomUUID().toString())
                .POST(body);
    }

    private HttpRequest.Builder createRequest(URI uri) {
        return HttpRequest.newBuilder(uri)
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(Duration.ofMinutes(5))
                .header("Authorization", authorization);
    }

    private String sendAndPoll(HttpRequest.Builder request, Consumer<String> progress) {
        HttpResponse<String> response = sendWithRetries(request.build());
        if (response.statusCode() == 202) {
            // Uses only the path of the Location, so that the credentials are never sent to another host.
            URI location = URI.create(response.headers().firstValue("Location").orElseThrow());
            String path = location.getRawPath();
            HttpRequest poll = createRequest(URI.create(server + path.substring(path.indexOf("/api/"))))
                    .build();
            while (response.statusCode() == 202) {
                progress.accept(response.body());
                sleepMillis(POLL_INTERVAL_MILLIS);
                response = sendWithRetries(poll);
            }
        }
        return response.body();
    }

    private HttpResponse<String> sendWithRetries(HttpRequest request) {
        for (int attempt = 1; ; attempt++) {
            long backoffMillis = INITIAL_BACKOFF_MILLIS << (attempt - 1);
            try {
                HttpResponse<String> response = http.send(request, BodyHandlers.ofString(UTF_8));
                if (response.statusCode() < 300) {
                    return response;
                }
                if (attempt == MAX_ATTEMPTS || !RETRYABLE_STATUSES.contains(response.statusCode())) {
                    throw new Refusal(parseProblem(response));
                }
                backoffMillis = response.headers()
                        .firstValue("Retry-After")
                        .filter(seconds -> seconds.matches("\\d{1,2}"))
                        .map(seconds -> Long.parseLong(seconds) * 1000)
                        .orElse(backoffMillis);
            } catch (IOException e) {
                if (attempt == MAX_ATTEMPTS || e instanceof SSLHandshakeException) {
                    throw new UnreachableException(URI.create(server), e);
                }
            } catch (InterruptedException e) {
                throw handleInterrupt(e);
            }
            sleepMillis(backoffMillis);
        }
    }

    /** Parses the problem details of an error response. Those of the container or a proxy have only a status. */
    private static Problem parseProblem(HttpResponse<String> response) {
        int status = response.statusCode();
        if (response.headers().firstValue("Content-Type").orElse("").startsWith(Problem.MEDIA_TYPE)) {
            return Json.readResponse(response.body(), Problem.class);
        }
        return new Problem(
                status,
                "HTTP " + status,
                status == 401
                        ? "The account or password is wrong."
                        : "The server responded with status " + status + ".");
    }

    private void sleepMillis(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw handleInterrupt(e);
        }
    }

    private UnreachableException handleInterrupt(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new UnreachableException(URI.create(server), cause);
    }
}
