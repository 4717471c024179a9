package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.Samples;
import org.novaris.harness.SmtpServer;

/** Workers that issue a policy, submit a claim and pay it on random servers, retrying each call until it completes. */
final class MixedLoad implements AutoCloseable {
    private static final int CALLER_COUNT = 8;
    private static final int ROUNDS_PER_STAGE = 40;

    private record Round(String policy, String claim, long claimSentAt, long claimCompletedAt) {}

    private final List<ApiClient> servers;
    private final ConcurrentReaders readers;
    private final Queue<Round> rounds = new ConcurrentLinkedQueue<>();
    private final ExecutorService threads = Executors.newFixedThreadPool(CALLER_COUNT);
    private final List<CompletableFuture<Void>> callers = new ArrayList<>();
    private volatile boolean closed;

    MixedLoad(List<ApiClient> servers) {
        this.servers = servers;
        readers = ConcurrentReaders.followNewestClaims(servers.toArray(ApiClient[]::new));
        for (int i = 0; i < CALLER_COUNT; i++) {
            callers.add(CompletableFuture.runAsync(this::callUntilClosed, threads));
        }
    }

    static ApiResponse postPayment(ApiClient api, String claim) {
        return api.post(
                "/api/claims/" + claim + "/transactions",
                "{\"type\": \"PAYMENT\", \"coverage\": \"BUILDING\", \"amount\": \"5000.00\"}");
    }

    /** Waits for rounds whose claim is sent from now on, and prints the time until the first response. */
    void awaitProgress(String stage) {
        long now = System.nanoTime();
        await().failFast(
                        () -> callers.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join))
                .until(() -> rounds.stream()
                                .filter(round -> round.claimSentAt() > now)
                                .count()
                        >= ROUNDS_PER_STAGE);
        long first = rounds.stream()
                .filter(round -> round.claimSentAt() > now)
                .mapToLong(Round::claimCompletedAt)
                .min()
                .orElseThrow();
        System.out.printf(
                "First new claim completed %d ms after %s; %d rounds so far.%n",
                (first - now) / 1_000_000, stage, rounds.size());
    }

    void verifyRounds(ApiClient api, SmtpServer smtpServer) {
        for (Round round : rounds) {
            ApiResponse claims = api.get("/api/claims?policyNumber=" + round.policy());
            assertThat(claims.getItems()).hasSize(1);
            assertThat(claims.getTextAt("/items/0/claimNumber")).isEqualTo(round.claim());
            assertThat(claims.getTextAt("/items/0/totals/paid")).isEqualTo("5000.00");
            // Expects e-mails for the policy, the claim and the payment. A crash may repeat one with the same
            // Message-ID.
            await().atMost(Duration.ofMinutes(3))
                    .pollDelay(Duration.ZERO)
                    .untilAsserted(() -> assertThat(getMessageIds(smtpServer, round.policy()))
                            .hasSize(3));
            assertThat(api.get("/api/policies/" + round.policy() + "/documents").getItems())
                    .hasSize(1);
        }
    }

    @Override
    public void close() {
        closed = true;
        threads.shutdown();
        readers.close();
        callers.forEach(CompletableFuture::join);
    }

    private void callUntilClosed() {
        while (!closed) {
            String policy = "L-" + UUID.randomUUID().toString().substring(0, 13);
            retryUntilCompleted(api -> api.post("/api/policies", Samples.createPolicyJson(policy)));
            long sentAt = System.nanoTime();
            ApiResponse claim = retryUntilCompleted(api ->
                    api.withHeader("Prefer", "wait=2").post("/api/claims", Samples.createClaimJson(policy, policy)));
            long completedAt = System.nanoTime();
            assertThat(claim.getTextAt("/reference"))
                    .as("the caller's own reply")
                    .isEqualTo(policy);
            retryUntilCompleted(api -> postPayment(api.withIdempotencyKey(policy), claim.getTextAt("/claimNumber")));
            rounds.add(new Round(policy, claim.getTextAt("/claimNumber"), sentAt, completedAt));
        }
    }

    private ApiResponse retryUntilCompleted(Function<ApiClient, ApiResponse> call) {
        ApiResponse response = await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .ignoreException(UncheckedIOException.class)
                .until(
                        () -> call.apply(servers.get(ThreadLocalRandom.current().nextInt(servers.size()))),
                        candidate -> candidate.getStatus() != 503 && candidate.getStatus() != 202);
        assertThat(response.getStatus()).as("%s", response).isIn(200, 201);
        return response;
    }

    private static Set<String> getMessageIds(SmtpServer smtpServer, String policy) throws MessagingException {
        var ids = new HashSet<String>();
        for (MimeMessage message : smtpServer.getMessagesTo(Samples.getHolderEmail(policy))) {
            ids.add(message.getMessageID());
        }
        return ids;
    }
}
