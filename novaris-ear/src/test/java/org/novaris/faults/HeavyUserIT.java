package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ConcurrentCalls;
import org.novaris.harness.HeavyFiles;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.StalledRequests;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Work that is split into several writes gives the right result. {@code HeavyUserBenchmark} measures the latency. */
class HeavyUserIT {
    final Server server = Server.getShared();
    final ApiClient admin = server.createClient(User.ADMIN);
    final HeavyFiles files = new HeavyFiles(admin);
    final String policyNumber = Samples.issuePolicy(admin);

    @Test
    void importsTermsUpToTheLimit() {
        String number = policyNumber + "-terms";
        ApiResponse rejected = files.importTerms(number, 1001);
        assertThat(rejected.getTextAt("/created")).isEqualTo("0");
        assertThat(rejected.getTextAt("/problems/0/message")).contains("1001 terms", "at most 1000");

        assertThat(files.importTerms(number, 1000).getTextAt("/created")).isEqualTo("1000");
        assertThat(admin.get("/api/policies/" + number).getTextAt("/version")).isEqualTo("1000");
        assertThat(admin.post("/api/policies", Samples.createPolicyJson(number))
                        .expectStatus(409)
                        .getTextAt("/type"))
                .endsWith(":history-limit-reached");
        admin.post("/api/policies/" + number + "/cancellations", "{\"effectiveDate\": \"2012-09-01\"}")
                .expectStatus(201);
    }

    @Test
    void postsEachLedgerRowOnceWhenTwoImportsInterleave() {
        files.importClaims(policyNumber, 1);

        List<ApiResponse> results = ConcurrentCalls.runCopies(
                2,
                () -> files.importRows(
                        "transactions",
                        "reference,date,type,coverage,amount",
                        1300,
                        _ -> policyNumber + "-0,2025-06-01,PAYMENT,BUILDING,1"));

        assertThat(sumField(results, "created")).isEqualTo(1300);
        assertThat(sumField(results, "unchanged")).isEqualTo(1300);
        assertThat(findClaims("reference=" + policyNumber + "-0")
                        .getFirst()
                        .at("/totals/paid")
                        .asString())
                .isEqualTo("1300.00");
    }

    @Test
    void recognizesAnEntryIdThatRepeatsInALaterWrite() {
        files.importClaims(policyNumber, 1);

        ApiResponse result = files.importRows(
                "transactions",
                "reference,entryId,date,type,coverage,amount",
                1000,
                index -> "%1$s-0,%1$s-%2$d,2025-06-01,PAYMENT,BUILDING,1".formatted(policyNumber, index % 700));

        assertThat(List.of(result.getTextAt("/created"), result.getTextAt("/unchanged"), result.getTextAt("/rejected")))
                .containsExactly("700", "300", "0");
    }

    /** The history is longer than the 32 events from which a write or the publisher restores a claim's state. */
    @Test
    void publishesAllFieldsThroughoutLongHistory() throws JMSException {
        String claim = admin.post("/api/claims", Samples.createClaimJson(policyNumber, policyNumber))
                .expectStatus(201)
                .getHeader("Location");
        try (var operator = new JmsClient(server.getBrokerUrl(), User.OPERATOR)) {
            var events = operator.getSession()
                    .createConsumer(
                            JmsClient.createDestination("topic://VirtualTopic.novaris.policyEvents"),
                            "policyNumber = '%s' AND eventType = 'claim.noted'".formatted(policyNumber));
            for (int index = 0; index < 100; index++) {
                if (index == 0 || index == 50) {
                    admin.post(claim + "/assignment", index == 0 ? "{\"assignee\": \"adjuster\"}" : "{}")
                            .expectStatus(201);
                }
                admin.post(claim + "/notes", "{\"text\": \"Note %s\"}", index).expectStatus(201);

                var expectedData = (ObjectNode) admin.get(claim).getJson();
                var data = (ObjectNode) JsonMapper.shared()
                        .readTree(JmsClient.receiveMessage(events).getText())
                        .get("data");
                assertThat((JsonNode) data.without("addressee")).isEqualTo(expectedData.put("note", "Note " + index));
            }
        }
    }

    @Test
    void flagsManyDuplicatesInTheBackground() {
        String flagged = "policyNumber=" + policyNumber + "&flag=POSSIBLE_DUPLICATE";
        files.importClaims(policyNumber, 650);
        assertThat(findClaims(flagged)).isEmpty();

        ApiResponse claim = admin.post("/api/claims", Samples.createClaimJson(policyNumber, policyNumber))
                .expectStatus(201);

        assertThat(claim.getTextAt("/flags/0")).isEqualTo("POSSIBLE_DUPLICATE");
        await().untilAsserted(() -> assertThat(findClaims(flagged)).hasSize(651));
        assertThat(findClaims(flagged)).allMatch(item -> item.get("version").asInt() <= 2);
    }

    @Test
    void recordsAReassessmentOnlyIfItChangesSomething() {
        String claim = "/api/claims/"
                + admin.post("/api/claims", Samples.createClaimJson(policyNumber, policyNumber))
                        .getTextAt("/claimNumber");

        endorseAndAwaitReassessment(claim, "\"holder\": {\"name\": \"Anna Schmidt\"}");
        assertThat(listEventTypes(claim)).containsExactly("claim.registered");
        assertThat(admin.get(claim).getTextAt("/version")).isEqualTo("1");

        // The payable stays 7,000, but the assessment states the limit.
        endorseAndAwaitReassessment(claim, "\"coverages\": [{\"code\": \"BUILDING\", \"limit\": 90000}]");
        assertThat(listEventTypes(claim)).containsExactly("claim.registered", "claim.reassessed");
    }

    @ParameterizedTest
    @CsvSource({
        "/api/imports/claims, text/csv",
        "/api/claims/C-1/attachments, " + LimitsIT.MULTIPART,
        "/api/claims, application/json",
        "/sign-in, application/x-www-form-urlencoded"
    })
    void servesOthersWhileRequestsStall(String path, String contentType) throws IOException {
        ApiClient heavyUser = server.createClient(User.OTHER_SUPERVISOR);
        try (var requests = new StalledRequests()) {
            requests.openPosts(heavyUser, path, contentType, 420);

            await().until(() -> requests.countResponses() == 420 - 50);
            admin.post(
                            "/api/claims",
                            Samples.createClaimJson(
                                    policyNumber, UUID.randomUUID().toString()))
                    .expectStatus(201);
            ApiResponse rejected = heavyUser
                    .withHeader("Content-Type", contentType)
                    .post(path, "{}")
                    .expectStatus(503);
            assertThat(rejected.getText()).contains("has 50 transfers");
        }
        await().until(() -> heavyUser
                        .withHeader("Content-Type", contentType)
                        .post(path, "{}")
                        .getStatus()
                != 503);
    }

    private void endorseAndAwaitReassessment(String claim, String fields) {
        String version = admin.withNewIdempotencyKey()
                .post(
                        "/api/policies/" + policyNumber + "/endorsements",
                        "{\"effectiveDate\": \"2025-02-01\", %s}",
                        fields)
                .expectStatus(201)
                .getTextAt("/version");
        await().until(() ->
                admin.get(claim).getTextAt("/assessment/policyVersion").equals(version));
    }

    private List<String> listEventTypes(String claim) {
        return admin.get(claim + "/history").getItems().stream()
                .map(item -> item.get("type").asString())
                .toList();
    }

    private List<JsonNode> findClaims(String query) {
        return admin.get("/api/claims?limit=1000&" + query).getItems();
    }

    private static int sumField(List<ApiResponse> results, String field) {
        return results.stream()
                .mapToInt(result -> result.getJson().get(field).asInt())
                .sum();
    }
}
