package org.novaris.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.novaris.api.Json;
import org.novaris.api.Problem;

/**
 * An HTTP stub that returns queued responses in order, to simulate failures that a real server cannot produce on
 * demand.
 */
public final class HttpServerStub implements AutoCloseable {
    public record Request(String method, String target, String key, String body) {}

    private record Response(int status, String body, String location) {}

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    private final Queue<Response> responses = new ConcurrentLinkedQueue<>();
    private final HttpServer server;

    public HttpServerStub() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            try (exchange) {
                requests.add(new Request(
                        exchange.getRequestMethod(),
                        exchange.getRequestURI().toString(),
                        exchange.getRequestHeaders().getFirst("Idempotency-Key"),
                        new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
                Response response = responses.remove();
                if (response.status() > 0) {
                    exchange.getResponseHeaders().add("Location", response.location());
                    exchange.getResponseHeaders()
                            .add(
                                    "Content-Type",
                                    response.body().contains("\"detail\"") ? Problem.MEDIA_TYPE : "application/json");
                    exchange.sendResponseHeaders(response.status(), 0);
                    exchange.getResponseBody().write(response.body().getBytes(UTF_8));
                }
            }
        });
        server.start();
    }

    public HttpServerStub enqueueResponse(int status, Object body) {
        responses.add(new Response(status, Json.writeValue(body), ""));
        return this;
    }

    public HttpServerStub enqueueAcceptedResponse(String location, Object body) {
        responses.add(new Response(202, Json.writeValue(body), location));
        return this;
    }

    public HttpServerStub enqueueDisconnect() {
        return enqueueResponse(0, "");
    }

    public URI getUri() {
        return URI.create("http://localhost:" + server.getAddress().getPort());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
