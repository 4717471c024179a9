package org.novaris.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createClaimJson;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;

/** Builds a large intake backlog in a 1 GB heap by pausing intake during the submissions. */
@AnyDatabase
class BacklogIT {
    static final int CLAIM_COUNT = FaultSuiteSize.selectSize(200, 15_000);
    static final int DISCONNECT_COUNT = FaultSuiteSize.selectSize(50, 1000);

    final FaultTestFixture fixture = FaultTestFixture.getShared();
    final ApiClient asyncClient = fixture.createAdminClient().withHeader("Prefer", "respond-async");
    final ExecutorService callers = Executors.newFixedThreadPool(FaultSuiteSize.selectSize(50, 500));
    final String referencePrefix = createUniqueId("flood");

    @AfterEach
    void resumeIntake() {
        callers.shutdownNow();
        fixture.resumeSubscribers("intake");
    }

    @Test
    void registersEveryAcceptedClaimOnce() throws Exception {
        fixture.pauseSubscribers("intake");
        List<ApiResponse> accepted = runCalls(
                CLAIM_COUNT,
                i -> asyncClient
                        .post("/api/claims", createClaimJson(referencePrefix + i, ""))
                        .expectStatus(202));
        fixture.resumeSubscribers("intake");

        Set<String> numbers = accepted.stream()
                .map(response -> ConsistencyCheck.awaitClaimNumber(fixture, response.getHeader("Location")))
                .collect(Collectors.toSet());

        assertThat(numbers).hasSize(CLAIM_COUNT);
        assertThat(fixture.listField("/api/claims?q=" + referencePrefix, "claimNumber"))
                .hasSize(CLAIM_COUNT)
                .allMatch(numbers::contains);
        assertNextCallerGetsOwnClaim();
    }

    @Test
    void toleratesDisconnectedCallersAndTheirRetries() throws Exception {
        fixture.pauseSubscribers("intake");
        runCalls(
                DISCONNECT_COUNT,
                i -> sendAndDisconnect(createClaimJson(referencePrefix + i, referencePrefix + i), i % 2 == 0));
        fixture.resumeSubscribers("intake");
        assertNextCallerGetsOwnClaim();

        ApiClient waitingClient = fixture.createAdminClient().withHeader("Prefer", "wait=60");
        List<ApiResponse> retries = runCalls(
                DISCONNECT_COUNT,
                i -> waitingClient.post("/api/claims", createClaimJson(referencePrefix + i, referencePrefix + i)));

        assertThat(retries).map(ApiResponse::getStatus).contains(200).isSubsetOf(200, 201);
        assertThat(retries)
                .map(response -> response.getTextAt("/reference"))
                .isEqualTo(IntStream.range(0, DISCONNECT_COUNT)
                        .mapToObj(i -> referencePrefix + i)
                        .toList());
        assertThat(fixture.listAll("/api/claims?q=" + referencePrefix)).hasSize(DISCONNECT_COUNT);
    }

    /** Closes the connection before the response, with a TCP reset if {@code reset} is true. */
    private boolean sendAndDisconnect(String body, boolean reset) throws IOException {
        URI url = fixture.server().getUrl();
        try (var socket = new Socket(url.getHost(), url.getPort())) {
            socket.setSoLinger(reset, 0);
            String head = RequestBodies.formatRequestHead(
                    fixture.createAdminClient(), "/api/claims", "application/json", body.length());
            socket.getOutputStream().write((head + body).getBytes(UTF_8));
            return true;
        }
    }

    private void assertNextCallerGetsOwnClaim() {
        String reference = createUniqueId("later");
        ApiResponse later = fixture.createAdminClient()
                .withHeader("Prefer", "wait=60")
                .post("/api/claims", createClaimJson(reference, reference));
        assertThat(later.expectStatus(201).getTextAt("/reference")).isEqualTo(reference);
    }

    interface Call<T> {
        T execute(int index) throws Exception;
    }

    private <T> List<T> runCalls(int count, Call<T> call) throws ExecutionException, InterruptedException {
        List<T> results = new ArrayList<>();
        for (Future<T> result : IntStream.range(0, count)
                .mapToObj(i -> callers.submit(() -> call.execute(i)))
                .toList()) {
            results.add(result.get());
        }
        return results;
    }
}
