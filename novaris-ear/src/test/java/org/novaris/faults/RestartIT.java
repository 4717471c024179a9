package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createClaimJson;
import static org.novaris.harness.Samples.createPolicyJson;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Command;

/** Tests graceful shutdown, and a restart after the loss of the broker's store. */
@AnyDatabase
class RestartIT {
    static final String[] SUBSCRIBERS = {"intake", "documents", "notifications", "reassessment"};

    final FaultTestFixture fixture = FaultTestFixture.getShared();

    @Test
    void completesInFlightWorkOnSigterm() throws Exception {
        try (var load = new RecordingLoadGenerator(fixture.createAdminClient(), 16, Duration.ZERO)) {
            load.awaitAcknowledgements(100);

            String log = fixture.server().stop().readLog();
            fixture.server().start();

            assertThat(new ConsistencyCheck(fixture).verifyAll(load.finishScenarios()))
                    .as("e-mails that were sent again")
                    .isZero();
            assertThat(log.substring(log.indexOf("CWWKE0085I")).lines())
                    .noneMatch(line -> line.matches("\\[.*] \\w+ \\S+ +[EW] .*"));
            assertThat(fixture.server().readLog()).doesNotContain("Unconsumed events are published again");
        }
    }

    @Test
    void responds202ToWaitingCallersOnSigterm() {
        fixture.pauseSubscribers("intake");
        ApiClient waiting = fixture.createAdminClient().withHeader("Prefer", "wait=60");
        List<ApiResponse> responses;
        try (var callers = Executors.newVirtualThreadPerTaskExecutor()) {
            List<CompletableFuture<ApiResponse>> calls = IntStream.range(0, 50)
                    .mapToObj(_ -> CompletableFuture.supplyAsync(
                            () -> waiting.post("/api/claims", createClaimJson(createUniqueId("waiting"), "")), callers))
                    .toList();
            await().until(
                            () -> fixture.createAdminClient()
                                    .get("/api/ops/destinations")
                                    .getTextAt("/items/0/pending"),
                            "50"::equals);

            fixture.server().stop().start();
            fixture.resumeSubscribers("intake");
            responses = calls.stream().map(CompletableFuture::join).toList();
        }

        for (ApiResponse response : responses) {
            String location = response.expectStatus(202).getHeader("Location");
            await().until(() -> fixture.createAdminClient().get(location).getStatus() == 200);
        }
    }

    @Test
    void republishesLostEventsWithoutDuplicates() throws Exception {
        List<RecordingLoadGenerator.Acknowledgement> acknowledgements = new ArrayList<>();
        try (var handled = new RecordingLoadGenerator(fixture.createAdminClient(), 2, Duration.ZERO)) {
            handled.awaitAcknowledgements(20);
            acknowledgements.addAll(handled.finishScenarios());
            new ConsistencyCheck(fixture).verifyAll(acknowledgements);
        }
        fixture.pauseSubscribers("documents", "notifications");
        try (var waiting = new RecordingLoadGenerator(fixture.createAdminClient(), 2, Duration.ZERO)) {
            waiting.awaitAcknowledgements(20);
            acknowledgements.addAll(waiting.finishScenarios());
        }
        fixture.pauseSubscribers("intake");
        ApiResponse pending = fixture.createAdminClient()
                .withHeader("Prefer", "respond-async")
                .post("/api/claims", createClaimJson(createUniqueId("pending"), ""))
                .expectStatus(202);

        fixture.server().kill();
        new Command(
                        List.of(
                                "rm",
                                "-r",
                                fixture.server()
                                        .getDataDirectory()
                                        .resolve("broker")
                                        .toString()),
                        Map.of(),
                        "")
                .expectSuccess();
        fixture.server().start();
        fixture.resumeSubscribers(SUBSCRIBERS);

        assertThat(new ConsistencyCheck(fixture).verifyAll(acknowledgements))
                .as("e-mails that were sent again")
                .isZero();
        await().until(() ->
                fixture.createAdminClient().get(pending.getHeader("Location")).getStatus() == 200);
    }

    @Test
    void rejectsSecondServerOnSameDataDirectory() {
        Command second = fixture.server().runCommand("serve");

        assertThat(second.awaitExitCode()).isOne();
        assertThat(second.getOutput())
                .contains(fixture.server().getDataDirectory().toString())
                .contains("already");
        fixture.createAdminClient()
                .post("/api/policies", createPolicyJson(createUniqueId("first")))
                .expectStatus(201);
    }
}
