package org.novaris.harness;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Clients that only read the claims that a test is writing, because some defects need a read during a commit. They
 * tolerate an unavailable server, and fail on any other error and on a claim whose version decreases.
 */
public final class ConcurrentReaders implements AutoCloseable {
    private static final Duration RETRY_DELAY = Duration.ofMillis(100);

    private final List<CompletableFuture<Void>> readers;
    private volatile boolean closed;

    private ConcurrentReaders(List<ApiClient> clients, Supplier<String> nextPath) {
        readers = clients.stream()
                .map(api ->
                        CompletableFuture.runAsync(() -> readUntilClosed(api, nextPath), Thread::startVirtualThread))
                .toList();
    }

    /** Starts two readers per server that poll the newest claims with their ledgers, and the policy list. */
    public static ConcurrentReaders followNewestClaims(ApiClient... servers) {
        return new ConcurrentReaders(
                IntStream.range(0, 2 * servers.length)
                        .mapToObj(index -> servers[index / 2])
                        .toList(),
                () -> "/api/claims?limit=4");
    }

    /** {@code claimPath} is called before each read. */
    public static ConcurrentReaders followClaim(ApiClient api, int readerCount, Supplier<String> claimPath) {
        return new ConcurrentReaders(nCopies(readerCount, api), claimPath);
    }

    private void readUntilClosed(ApiClient api, Supplier<String> nextPath) {
        Map<String, Integer> versions = new HashMap<>();
        while (!closed) {
            JsonNode body = readJson(api, nextPath.get());
            if (body.has("claimNumber")) {
                assertVersionDoesNotDecrease(versions, body);
            }
            for (JsonNode listed : body.path("items")) {
                String path = "/api/claims/" + listed.required("claimNumber").asString();
                assertVersionDoesNotDecrease(versions, listed);
                assertVersionDoesNotDecrease(versions, readJson(api, path));
                readJson(api, path + "/transactions");
                readJson(api, "/api/policies?limit=2");
            }
        }
    }

    private static void assertVersionDoesNotDecrease(Map<String, Integer> versions, JsonNode claim) {
        if (!claim.isMissingNode()) {
            int version = claim.required("version").asInt();
            Integer previous = versions.put(claim.required("claimNumber").asString(), version);
            assertThat(version).as("the version of %s", claim).isGreaterThanOrEqualTo(previous == null ? 1 : previous);
        }
    }

    /** Returns a missing node while the server is unavailable. */
    private static JsonNode readJson(ApiClient api, String path) {
        try {
            ApiResponse response = api.get(path);
            // Liberty responds with 404 while the application starts or stops.
            boolean isApplicationStopped = response.getStatus() == 404
                    && !response.getHeader("Content-Type").contains("json");
            if (response.getStatus() != 503 && !isApplicationStopped) {
                return response.expectStatus(200).getJson();
            }
        } catch (UncheckedIOException _) {
            // The server has been killed.
        }
        LockSupport.parkNanos(RETRY_DELAY.toNanos());
        return MissingNode.getInstance();
    }

    /** Rethrows the failure of any reader. */
    @Override
    public void close() {
        closed = true;
        readers.forEach(CompletableFuture::join);
    }
}
