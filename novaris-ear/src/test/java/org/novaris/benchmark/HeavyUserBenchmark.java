package org.novaris.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.HeavyFiles;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.StalledRequests;
import org.novaris.harness.User;

/** Times a bystander's claims while one user does something heavy. See docs/benchmark.md. */
class HeavyUserBenchmark {
    private static final int SAME_DAY_CLAIMS = Integer.getInteger("novaris.benchmark.sameDayClaims", 100_000);
    private static final int STALLED_REQUESTS = 420;
    private static final Duration BOUND = Duration.ofSeconds(1);
    private static final Duration CLAIM_INTERVAL = Duration.ofMillis(50);
    private static final Duration MAX_CASE_DURATION = Duration.ofMinutes(10);
    private static final String MULTIPART = "multipart/form-data; boundary=b";

    @AutoClose
    private final Server server = new Server();

    private final ApiClient heavyUser = server.createClient(User.ADMIN);
    private final ApiClient bystander = server.createClient(User.ADJUSTER);
    private final HeavyFiles files = new HeavyFiles(heavyUser);
    private final List<String> table = new ArrayList<>();
    private final List<String> failedClaims = new ArrayList<>();
    private int claimCount;

    @Test
    void measuresBystanderLatency() throws Throwable {
        // Without a mail server, mail is held, so the measurement includes no SMTP client.
        server.setVariable("JAVA_OPTS", System.getenv("JAVA_OPTS"))
                .setVariable("NOVARIS_SMTP_HOST", null)
                .start();
        warmUp();
        addRow("| one user | its duration | the bystander's claims | median | slowest | under 1 s |");
        addRow("|---|--:|--:|--:|--:|---|");
        measureImports();
        measureStalledRequests();
        measureSameDayClaims();
        assertThat(failedClaims).isEmpty();
    }

    private void warmUp() {
        for (int index = 0; index < 100; index++) {
            submitClaim();
        }
        files.importTerms("WARM-UP", 40);
        files.importClaims("WARM-UP", 300);
        Samples.issuePolicy(heavyUser);
    }

    private void measureImports() throws Throwable {
        measureCase(
                "imports 5,000 terms of one policy, which are rejected",
                () -> assertThat(files.importTerms("TERMS", 5000).getTextAt("/problems/0/message"))
                        .contains("at most 1000"));
        measureCase(
                "imports 1,000 terms of one policy, the limit",
                () -> assertCreated(files.importTerms("TERMS", 1000), 1000));
        String policyNumber = Samples.issuePolicy(heavyUser);
        files.importClaims(policyNumber, 3);
        measureCase(
                "imports 5,000 ledger entries on each of three claims",
                () -> assertCreated(files.importPayments(policyNumber, 3, 5000), 15_000));
    }

    private void measureStalledRequests() throws Throwable {
        String attachments = "/api/claims/" + submitClaim().getTextAt("/claimNumber") + "/attachments";
        String attachmentId = heavyUser
                .postFile(attachments, "a", new byte[8 << 20])
                .expectStatus(201)
                .getTextAt("/id");
        measureStall("uploads", requests -> requests.openPosts(heavyUser, attachments, MULTIPART, STALLED_REQUESTS));
        measureStall(
                "JSON bodies",
                requests -> requests.openPosts(heavyUser, "/api/claims", "application/json", STALLED_REQUESTS));
        measureStall(
                "downloads",
                requests -> requests.openGets(heavyUser, attachments + "/" + attachmentId, STALLED_REQUESTS));
    }

    private void measureStall(String kind, ThrowingConsumer<StalledRequests> openRequests) throws Throwable {
        measureCase("keeps " + STALLED_REQUESTS + " slow " + kind + " open", () -> {
            try (var requests = new StalledRequests()) {
                openRequests.accept(requests);
                Thread.sleep(Duration.ofSeconds(4));
            }
        });
    }

    private void measureSameDayClaims() throws Throwable {
        String policyNumber = "FLEET";
        heavyUser
                .post(
                        "/api/policies",
                        Samples.createPolicyJson(policyNumber)
                                .replace("\"deductible\"", "\"aggregateLimit\": 500000, \"deductible\""))
                .expectStatus(201);
        String count = String.format(Locale.ROOT, "%,d", SAME_DAY_CLAIMS);
        measureCase(
                "imports " + count + " claims on one policy and day",
                () -> assertCreated(files.importClaims(policyNumber, SAME_DAY_CLAIMS), SAME_DAY_CLAIMS));
        measureCase("pays one of them under an aggregate limit, and voids it", () -> {
            String entries = "/api/claims/"
                    + heavyUser.get("/api/claims?reference=FLEET-0").getTextAt("/items/0/claimNumber")
                    + "/transactions";
            String paymentId = heavyUser
                    .withNewIdempotencyKey()
                    .post(entries, "{\"type\": \"PAYMENT\", \"coverage\": \"BUILDING\", \"amount\": 1}")
                    .expectStatus(201)
                    .getTextAt("/id");
            heavyUser
                    .withNewIdempotencyKey()
                    .post(entries + "/" + paymentId + "/void", "{\"reason\": \"Benchmark\"}")
                    .expectStatus(201);
        });
        measureCase("submits a claim on that day, which flags all " + count, () -> {
            heavyUser
                    .post("/api/claims", Samples.createClaimJson(policyNumber, "same-day"))
                    .expectStatus(201);
            String lastClaim = "/api/claims?reference=" + policyNumber + "-" + (SAME_DAY_CLAIMS - 1);
            await().atMost(MAX_CASE_DURATION)
                    .pollInterval(Duration.ofMillis(500))
                    .until(() -> heavyUser
                            .get(lastClaim)
                            .getTextAt("/items/0/flags/0")
                            .equals("POSSIBLE_DUPLICATE"));
        });
        measureCase("replays all events (the first 5 s)", () -> {
            heavyUser
                    .post("/api/ops/replays", "{\"since\": \"2000-01-01T00:00:00Z\"}")
                    .expectStatus(200);
            Thread.sleep(Duration.ofSeconds(5));
        });
    }

    private void measureCase(String name, Executable heavyWork) throws Throwable {
        var finished = new CompletableFuture<Boolean>();
        CompletableFuture<List<Duration>> timings = CompletableFuture.supplyAsync(
                () -> timeClaimsUntil(finished), task -> Thread.ofPlatform().start(task));
        long startNanos = System.nanoTime();
        try {
            heavyWork.execute();
        } finally {
            finished.complete(true);
        }
        Duration duration = Duration.ofNanos(System.nanoTime() - startNanos);
        List<Duration> latencies = timings.join().stream().sorted().toList();
        addRow(String.format(
                Locale.ROOT,
                "| %s | %.1f s | %d | %d ms | %d ms | %s |",
                name,
                duration.toMillis() / 1000.0,
                latencies.size(),
                latencies.get(latencies.size() / 2).toMillis(),
                latencies.getLast().toMillis(),
                latencies.getLast().compareTo(BOUND) < 0 ? "yes" : "**no**"));
    }

    private List<Duration> timeClaimsUntil(CompletableFuture<Boolean> finished) {
        List<Duration> latencies = new ArrayList<>();
        do {
            long startNanos = System.nanoTime();
            submitClaim();
            latencies.add(Duration.ofNanos(System.nanoTime() - startNanos));
            LockSupport.parkNanos(CLAIM_INTERVAL.toNanos());
        } while (!finished.isDone());
        return latencies;
    }

    private ApiResponse submitClaim() {
        String reference = "BYSTANDER-" + ++claimCount;
        ApiResponse response = bystander.post("/api/claims", Samples.createClaimJson(reference, reference));
        if (response.getStatus() != 201) {
            failedClaims.add(response.toString());
        }
        return response;
    }

    private static void assertCreated(ApiResponse result, int expectedCount) {
        assertThat(result.getTextAt("/created")).as("%s", result).isEqualTo(Integer.toString(expectedCount));
    }

    private void addRow(String row) throws IOException {
        System.out.println(row);
        table.add(row);
        Files.write(Path.of("target/benchmark-heavy-user.md"), table);
    }
}
