package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.Samples;

/**
 * Generates mixed load and records the acknowledged responses. Each scenario issues and endorses a policy, submits two
 * claims and posts a payment. A request that gets no response or a 503 is retried with its idempotency key. An
 * acknowledged request is never retried, so that a retry cannot hide data loss.
 */
final class RecordingLoadGenerator implements AutoCloseable {
    /** The responses of one scenario. {@code asyncLocation} is the {@code Location} of its asynchronous submission. */
    record Acknowledgement(String policyNumber, String claimNumber, String asyncLocation, String paymentId) {}

    private static final Duration RETRY_DELAY = Duration.ofMillis(250);

    private final String prefix = RequestBodies.createUniqueId("load");
    private final ApiClient api;
    private final ConcurrentReaders readers;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> workers = new ArrayList<>();
    private final Queue<Acknowledgement> acknowledgements = new ConcurrentLinkedQueue<>();
    private final AtomicInteger scenarioCount = new AtomicInteger();
    private final AtomicInteger acknowledgedCount = new AtomicInteger();
    private final AtomicInteger retriedCount = new AtomicInteger();
    private volatile boolean finishing;

    /** Starts {@code concurrency} workers, each of which waits for {@code pause} between scenarios. */
    RecordingLoadGenerator(ApiClient api, int concurrency, Duration pause) {
        this.api = api;
        readers = ConcurrentReaders.followNewestClaims(api);
        for (int i = 0; i < concurrency; i++) {
            workers.add(threads.submit(() -> {
                while (!finishing) {
                    acknowledgements.add(runScenario(prefix + "-" + scenarioCount.incrementAndGet()));
                    LockSupport.parkNanos(pause.toNanos());
                }
            }));
        }
    }

    /** Waits until {@code requestCount} further requests have been acknowledged. */
    void awaitAcknowledgements(int requestCount) throws ExecutionException, InterruptedException {
        int expectedCount = acknowledgedCount.get() + requestCount;
        await().atMost(FaultSuiteSize.BACKLOG_TIMEOUT)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> acknowledgedCount.get() >= expectedCount
                        || workers.stream().anyMatch(Future::isDone));
        for (Future<?> thread : workers) {
            if (thread.isDone()) {
                thread.get();
            }
        }
    }

    /** Returns the number of requests that were retried. */
    int getRetriedCount() {
        return retriedCount.get();
    }

    /** Waits for the running scenarios to complete and returns the acknowledgements of all scenarios. */
    List<Acknowledgement> finishScenarios() throws ExecutionException, InterruptedException, TimeoutException {
        finishing = true;
        for (Future<?> thread : workers) {
            thread.get(FaultSuiteSize.BACKLOG_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        }
        readers.close();
        System.out.printf(
                "%d requests were acknowledged, %d of them after a failure.%n",
                acknowledgedCount.get(), getRetriedCount());
        return List.copyOf(acknowledgements);
    }

    private Acknowledgement runScenario(String number) {
        retryUntilAvailable(api, "/api/policies", Samples.createPolicyJson(number))
                .expectStatus(201);
        String asyncLocation = retryUntilAvailable(
                        api.withHeader("Prefer", "respond-async"), "/api/claims", Samples.createClaimJson(number, ""))
                .expectStatus(202)
                .getHeader("Location");
        retryUntilAvailable(api, "/api/policies/" + number + "/endorsements", RequestBodies.ENDORSEMENT)
                .expectStatus(201);
        String claim =
                awaitClaimNumber(retryUntilAvailable(api, "/api/claims", Samples.createClaimJson(number, number)));
        String payment = retryUntilAvailable(api, "/api/claims/" + claim + "/transactions", RequestBodies.PAYMENT)
                .expectStatus(201)
                .getTextAt("/id");
        return new Acknowledgement(number, claim, asyncLocation, payment);
    }

    private String awaitClaimNumber(ApiResponse first) {
        ApiResponse response = first;
        while (response.getStatus() == 202) {
            LockSupport.parkNanos(RETRY_DELAY.toNanos());
            response = retryUntilAvailable(() -> api.get(first.getHeader("Location")), () -> {});
        }
        assertThat(response.getStatus()).as("%s", response).isIn(200, 201);
        return response.getTextAt("/claimNumber");
    }

    private ApiResponse retryUntilAvailable(ApiClient client, String path, String body) {
        ApiClient keyed = client.withNewIdempotencyKey();
        ApiResponse response = retryUntilAvailable(() -> keyed.post(path, body), retriedCount::incrementAndGet);
        acknowledgedCount.incrementAndGet();
        return response;
    }

    private ApiResponse retryUntilAvailable(Supplier<ApiResponse> request, Runnable onFirstFailure) {
        for (int attempt = 1; !Thread.currentThread().isInterrupted(); attempt++) {
            try {
                ApiResponse response = request.get();
                if (response.getStatus() != 503) {
                    return response;
                }
            } catch (UncheckedIOException _) {
                // The connection failed, so the outcome of the request is unknown.
            }
            if (attempt == 1) {
                onFirstFailure.run();
            }
            LockSupport.parkNanos(RETRY_DELAY.toNanos());
        }
        throw new IllegalStateException("The load generator was closed during a retry.");
    }

    @Override
    public void close() {
        threads.shutdownNow();
        readers.close();
    }
}
