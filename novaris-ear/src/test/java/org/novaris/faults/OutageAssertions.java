package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;

/** Assertions on the responses of a server during an outage. */
final class OutageAssertions {
    /** The default wait of ten seconds plus a margin for a loaded machine. */
    private static final Duration RESPONSE_TIMEOUT = Duration.ofSeconds(20);

    private OutageAssertions() {}

    /** Runs {@code calls} concurrently. Each must get a 503 with Retry-After and a detail that matches {@code cause}. */
    @SafeVarargs
    static void assertUnavailable(String cause, Callable<ApiResponse>... calls) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Future<ApiResponse>> responses = new ArrayList<>();
            for (Callable<ApiResponse> call : calls) {
                responses.add(threads.submit(call));
            }
            for (int i = 0; i < responses.size(); i++) {
                Future<ApiResponse> future = responses.get(i);
                assertThat(future).as("call %d", i + 1).succeedsWithin(RESPONSE_TIMEOUT);
                ApiResponse response = future.get().expectStatus(503);
                assertThat(response.getHeader("Retry-After")).matches("\\d+");
                assertThat(response.getTextAt("/detail")).containsPattern(cause);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    static void awaitReadiness(Server server, int status) {
        await().until(() -> server.createAnonymousClient().get("/health/ready").getStatus() == status);
    }
}
