package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ConcurrentCalls;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** 25,512 real flood claims, each sent over REST after its policy. */
@EnabledIf(
        value = "isEnabled",
        disabledReason = "It takes minutes: run with -Dnovaris.test.floods, beside ../shared/data")
class FloodClaimsIT {
    private static final Path DATA = Path.of("../../shared/data/nfip");

    static boolean isEnabled() {
        return Boolean.getBoolean("novaris.test.floods") && Files.isDirectory(DATA);
    }

    @Test
    void calculatesExpectedPayableOfEveryClaim() throws IOException {
        try (var server = new Server()
                .setVariable("NOVARIS_SMTP_HOST", null)
                .setVariable("JAVA_OPTS", null)
                .start()) {
            ApiClient admin = server.createClient(User.ADMIN).withHeader("Prefer", "wait=60");
            Map<String, String> payables = new ConcurrentHashMap<>();

            sendInParallel(
                    groupRowsByFirstColumn("policies.csv").values(),
                    rows -> admin.post("/api/policies", createPolicyJson(rows)).expectStatus(201));
            sendInParallel(
                    groupRowsByFirstColumn("claims.csv").values(),
                    rows -> payables.put(
                            rows.get(0)[0],
                            admin.post("/api/claims", createClaimJson(rows))
                                    .expectStatus(201)
                                    .getTextAt("/assessment/payable")));

            assertThat(payables).hasSize(25_512);
            groupRowsByFirstColumn("expected.csv")
                    .forEach((reference, rows) ->
                            assertThat(payables.get(reference)).as(reference).isEqualTo(rows.get(0)[1]));
            assertThat(payables.values().stream().map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add))
                    .hasToString("1369701868.00");
        }
    }

    private static String createPolicyJson(List<String[]> rows) {
        String[] term = rows.get(0);
        return """
                {"policyNumber": "%s", "product": "%s", "currency": "%s", "holder": {"name": "%s"},
                 "effectiveDate": "%s", "expirationDate": "%s", "coverages": %s}""".formatted(
                        term[0],
                        term[1],
                        term[2],
                        term[3],
                        term[4],
                        term[5],
                        rows.stream()
                                .map(row -> "{\"code\": \"%s\", \"limit\": \"%s\", \"deductible\": \"%s\"}"
                                        .formatted(row[7], row[8], row[9]))
                                .toList());
    }

    private static String createClaimJson(List<String[]> rows) {
        String[] claim = rows.get(0);
        return """
                {"reference": "%s", "policyNumber": "%s", "lossDate": "%s", "cause": "%s", "losses": %s}""".formatted(
                        claim[0],
                        claim[1],
                        claim[2],
                        claim[3],
                        rows.stream()
                                .map(row -> "{\"coverage\": \"%s\", \"amount\": \"%s\"}".formatted(row[5], row[6]))
                                .toList());
    }

    /** The data files contain no quoted fields, so splitting at commas is sufficient. */
    private static Map<String, List<String[]>> groupRowsByFirstColumn(String file) throws IOException {
        return Files.readAllLines(DATA.resolve(file)).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .collect(Collectors.groupingBy(row -> row[0]));
    }

    private static <T> void sendInParallel(Collection<T> items, Consumer<T> send) {
        Queue<T> waiting = new ConcurrentLinkedQueue<>(items);
        ConcurrentCalls.runCopies(48, () -> {
            for (T item = waiting.poll(); item != null; item = waiting.poll()) {
                send.accept(item);
            }
            return true;
        });
    }
}
