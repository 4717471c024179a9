package org.novaris.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.novaris.benchmark.GeneratedBook.Claim;
import org.novaris.benchmark.GeneratedBook.Kind;
import org.novaris.benchmark.GeneratedBook.Policy;
import org.novaris.client.NovarisClient;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Command;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** A running server with one book, and a client for each of its entry points. */
final class BenchmarkTarget {
    private static final Pattern BACKLOG_METRIC = Pattern.compile(
            "(?m)^novaris_(events_unpublished|mail_unsent\\S*PENDING\\S*|queue_depth\\S*(events\\.|intake)\\S*) [1-9]");

    final GeneratedBook book;
    final Server server;
    final MailSink mail = new MailSink();
    final ApiClient rest;
    final NovarisClient client;
    final ConsoleSession console;
    private final Random random;

    BenchmarkTarget(GeneratedBook book, Server server) {
        this.book = book;
        this.server = server;
        server.setVariable("JAVA_OPTS", System.getenv("JAVA_OPTS"))
                .setVariable("NOVARIS_SMTP_PORT", mail.start())
                .start();
        rest = server.createClient(User.ADMIN);
        client = new NovarisClient(server.getUrl(), User.ADMIN.getAccount(), User.PASSWORD);
        console = ConsoleSession.signIn(server);
        random = new Random(book.seed());
    }

    /** Returns a random claim that matches {@code filter}, so that a small cache cannot serve the requests. */
    Claim pickClaim(Predicate<Claim> filter) {
        return Stream.generate(() -> book.generateClaim(random.nextInt(book.claimCount())))
                .filter(claim -> claim.kind() == Kind.ORDINARY && filter.test(claim))
                .findFirst()
                .orElseThrow();
    }

    Claim pickClaim() {
        return pickClaim(any -> true);
    }

    Policy pickPolicy() {
        return book.generatePolicy(random.nextInt(book.countPolicies()));
    }

    String getText(String path) {
        return rest.get("/api" + path).expectStatus(200).getText();
    }

    ApiResponse postJson(String path, String json) {
        return rest.withNewIdempotencyKey().post("/api" + path, json);
    }

    /** Runs {@code bin/novaris} and returns its output. */
    String runCommand(String commandLine) {
        Command command = server.runCommand(commandLine.split(" "));
        ProcessHandle.of(command.getPid()).ifPresent(process -> process.onExit().join());
        return command.getOutput();
    }

    /** Imports {@code csv} and asserts that every record was created. */
    void importCsv(ImportCsv csv, String query) throws IOException {
        ApiResponse response = rest.withHeader("Prefer", "wait=60")
                .send("POST", "/api/imports/" + csv.kind() + query, BodyPublishers.ofFile(csv.file()));
        if (response.getStatus() == 202) {
            String location = response.getHeader("Location");
            response = await().pollInterval(Duration.ofMillis(200))
                    .atMost(Duration.ofHours(1))
                    .until(() -> rest.get(location), state -> state.getStatus() != 202);
        }
        assertThat(response.expectStatus(200).getTextAt("/created"))
                .as("%s", response)
                .isEqualTo(Integer.toString(csv.count()));
    }

    /** Waits until no message or e-mail is left to handle. */
    void awaitEmptyQueues() {
        await().atMost(Duration.ofMinutes(30))
                .pollDelay(Duration.ZERO)
                .until(() -> !BACKLOG_METRIC
                        .matcher(rest.get("/metrics").expectStatus(200).getText())
                        .find());
    }

    /** Waits for empty queues, then for up to three minutes until the server uses less than 20% of a core. */
    void awaitIdle() throws InterruptedException {
        awaitEmptyQueues();
        ProcessHandle process = ProcessHandle.of(server.getProcess().getPid()).orElseThrow();
        Duration used = Duration.ZERO;
        for (int second = 0; second < 180; second++) {
            Duration before = used;
            used = process.info().totalCpuDuration().orElseThrow();
            if (used.minus(before).toMillis() < 200) {
                return;
            }
            Thread.sleep(1000);
        }
    }

    /** Polls {@code condition} every 10 ms, which bounds the error of a measurement that ends with it. */
    static void pollUntil(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(3))
                .until(condition);
    }
}
