package org.novaris.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.jms.TextMessage;
import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.TestMethodOrder;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.JmsClient;
import org.novaris.harness.ReleasedFixture;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/**
 * Starts the current build on the data of release 4c3b43f. The tests share that server and are ordered: those that
 * compare with the recorded responses run before those that change data.
 */
@TestInstance(Lifecycle.PER_CLASS)
@TestMethodOrder(OrderAnnotation.class)
class UpgradeIT {
    private static final List<String> SUBSCRIBERS = List.of("intake", "documents", "notifications", "reassessment");

    private static final Predicate<JsonNode> IS_SUBMISSION =
            retry -> retry.required("path").asString().equals("/api/claims");

    private final ReleasedFixture fixture = ReleasedFixture.restore();
    private final Server server = fixture.server();
    private final ApiClient admin = server.createClient(User.ADMIN);

    @BeforeAll
    void startServer() throws Exception {
        runUpgrade(server);
    }

    void runUpgrade(Server releasedServer) throws Exception {
        releasedServer.start();
    }

    @AfterAll
    void stopServer() {
        fixture.close();
    }

    /** The retries come first, so that the reads would show a second effect. Submissions need the paused intake. */
    @Test
    @Order(1)
    void replaysUsedKeysAndReturnsRecordedResponses() throws IOException {
        var differences = new ArrayList<String>();
        streamRetries().filter(IS_SUBMISSION.negate()).forEach(retry -> differences.addAll(sendRetry(retry)));
        String knownAtParameter = "&knownAt=" + fixture.getKnownAt();
        for (JsonNode read : streamReads("body").toList()) {
            String path = read.required("path").asString();
            String request = path.endsWith(knownAtParameter) ? "repeated " + path.replace(knownAtParameter, "") : path;
            differences.addAll(findDifferences(request, read, signIn(read).get(path)));
        }
        IntendedDifferences.assertExactlyIntended(differences);
    }

    @Test
    @Order(2)
    void returnsByteIdenticalDocumentsAndAttachments() throws NoSuchAlgorithmException {
        List<JsonNode> downloads = streamReads("sha256").toList();
        assertThat(downloads).isNotEmpty();
        for (JsonNode read : downloads) {
            String path = read.required("path").asString();
            assertThat(calculateSha256(admin.get(path).expectStatus(200).getBytes()))
                    .as(path)
                    .isEqualTo(read.required("sha256").asString());
        }
    }

    @Test
    @Order(3)
    void authenticatesStoredAccountsWithTheirRoles() {
        for (User user : User.values()) {
            server.createClient(user).get("/openapi").expectStatus(200);
            server.createAnonymousClient()
                    .withBasicAuth(user.getAccount(), "wrong")
                    .get("/openapi")
                    .expectStatus(401);
        }
        server.createClient(User.OPERATOR).get("/api/ops/subscribers").expectStatus(200);
        server.createClient(User.ADJUSTER).get("/api/ops/subscribers").expectStatus(403);
    }

    @Test
    @Order(3)
    void addsTypeToStoredProblem() {
        ApiResponse rejection =
                admin.get(fixture.recording().required("rejectedSubmission").asString());

        assertThat(rejection.expectStatus(409).getTextAt("/type")).isEqualTo("urn:novaris:problem:reference-in-use");
    }

    @Test
    @Order(4)
    void processesQueuedMessagesOnce() throws Exception {
        int storedClaimCount = fixture.recording().required("claimNumbers").size();
        String pendingSubmission =
                fixture.recording().required("pendingSubmission").asString();
        try (var partner = new JmsClient(server.getBrokerUrl(), User.PARTNER)) {
            SUBSCRIBERS.forEach(name ->
                    admin.post("/api/ops/subscribers/" + name + "/resume", "").expectStatus(204));

            TextMessage reply = JmsClient.receiveMessage(partner.createConsumer("novaris.claims.reply.partner"));
            assertThat(reply.getJMSCorrelationID()).isEqualTo("sent-before-upgrade");
            assertThat(reply.getStringProperty("status")).isEqualTo("201");
        }
        await().until(() -> admin.get(pendingSubmission).getStatus() == 200);
        server.getSmtpServer().awaitMessagesTo("queued@example.org", 3);
        waitUntilIdle();

        List<JsonNode> claims = admin.get("/api/claims").getItems();
        assertThat(claims).hasSize(storedClaimCount + 2);
        assertThat(getValues(claims.subList(0, 2), "reference"))
                .containsExactlyInAnyOrder("QUEUED-BY-PARTNER", "QUEUED-BY-REST");
        assertThat(getValues(claims.subList(0, 2), "claimNumber"))
                .containsExactly(formatClaimNumber(storedClaimCount + 2), formatClaimNumber(storedClaimCount + 1));

        String reassessed = fixture.getClaimPath("AWAITS-REASSESSMENT");
        assertThat(admin.get(reassessed).getTextAt("/assessment/payable")).isEqualTo("7500.00");
        assertThat(getValues(admin.get(reassessed + "/history").getItems(), "type"))
                .containsOnlyOnce("claim.reassessed");
        assertThat(getValues(admin.get("/api/policies/QUEUED/documents").getItems(), "type"))
                .containsExactlyInAnyOrder("policy.issued", "policy.endorsed");
        assertThat(getValues(admin.get("/api/policies/QUEUED-NEW/documents").getItems(), "type"))
                .containsExactly("policy.issued");
    }

    @Test
    @Order(5)
    void recognizesStoredSubmissionsByKeyAndByReference() {
        JsonNode claimsBefore = admin.get("/api/claims").getJson();

        assertThat(streamRetries().filter(IS_SUBMISSION)).isNotEmpty().allSatisfy(retry -> {
            assertThat(sendRetry(retry)).isEmpty();
            if (retry.required("body").has("reference")) {
                ApiResponse withoutKey = signIn(retry)
                        .post("/api/claims", retry.required("request").asString());
                assertThat(withoutKey.expectStatus(200).getJson().get("claimNumber"))
                        .isEqualTo(retry.at("/body/claimNumber"));
            }
        });
        admin.withIdempotencyKey("key-1")
                .post("/api/policies", Samples.createPolicyJson("OTHER"))
                .expectStatus(422);

        assertThat(admin.get("/api/claims").getJson()).isEqualTo(claimsBefore);
    }

    /** Runs after the queues are empty, so any mail that the upgrade's events caused would have been sent. */
    @Test
    @Order(6)
    void sendsOnlyMailThatWasQueuedOrPending() throws MessagingException {
        assertThat(server.getSmtpServer().getRecipients())
                .containsExactlyInAnyOrder(
                        "deferred@example.org",
                        "queued-new@example.org",
                        "queued@example.org",
                        "queued@example.org",
                        "queued@example.org");
        for (String status : List.of("HELD", "FAILED", "NO_ADDRESS", "DISCARDED")) {
            String path = "/api/ops/mail?limit=1000&status=" + status;
            assertThat(JsonComparison.findDifferences(
                            fixture.getRecordedBody(path), admin.get(path).getJson()))
                    .isEmpty();
        }
    }

    @Test
    @Order(7)
    void keepsEventsOfOutsideSubscriberGroup() throws Exception {
        try (var operator = new JmsClient(server.getBrokerUrl(), User.OPERATOR)) {
            assertThat(JmsClient.receiveTexts(
                            operator.createConsumer("Consumer.audit.VirtualTopic.novaris.policyEvents"), 2))
                    .satisfiesExactly(
                            event -> assertThat(event).contains("policy.endorsed", "QUEUED"),
                            event -> assertThat(event).contains("policy.issued", "QUEUED-NEW"));
        }
    }

    @Test
    @Order(8)
    void releasesHeldMailWithItsDocument() throws Exception {
        JsonNode held =
                fixture.getRecordedBody("/api/policies/DRIFT-1/notifications").at("/items/0");
        ApiResponse released = admin.post("/api/ops/mail/release", "{\"eventIds\": [%s]}", held.required("eventId"));
        assertThat(released.expectStatus(200).getTextAt("/count")).isEqualTo("1");

        MimeMessage mail =
                server.getSmtpServer().awaitMessagesTo("drift-1@example.org", 1).getFirst();
        assertThat(mail.getSubject()).isEqualTo(held.required("subject").asString());
        assertThat(((Multipart) mail.getContent()).getBodyPart(1).getInputStream())
                .hasBinaryContent(admin.get(
                                "/api/documents/" + held.required("documentId").asString())
                        .getBytes());
    }

    @Test
    @Order(9)
    void replaysStoredDeadLetter() {
        ApiResponse replayed = admin.post("/api/ops/dead-letters/replay", "{\"source\": \"notifications\"}");
        assertThat(replayed.expectStatus(200).getTextAt("/count")).isEqualTo("1");

        server.getSmtpServer().awaitMessagesTo("dead-letter@example.org", 1);
        assertThat(admin.get("/api/ops/dead-letters").getItems()).isEmpty();
    }

    @Test
    @Order(10)
    void continuesClaimNumbersAndUsesEditedTemplate() throws MessagingException {
        String expectedNumber =
                formatClaimNumber(admin.get("/api/claims").getItems().size() + 1);

        assertThat(admin.post("/api/claims", Samples.createClaimJson("SENT", "AFTER-UPGRADE"))
                        .expectStatus(201)
                        .getTextAt("/claimNumber"))
                .isEqualTo(expectedNumber);
        assertThat(server.getSmtpServer()
                        .awaitMessagesTo("sent@example.org", 1)
                        .getFirst()
                        .getSubject())
                .isEqualTo("Edited template: claim " + expectedNumber);
    }

    private List<String> sendRetry(JsonNode retry) {
        String path = retry.required("path").asString();
        ApiResponse response = signIn(retry)
                .withIdempotencyKey(retry.required("idempotencyKey").asString())
                .post(path, retry.required("request").asString());
        return findDifferences("retried " + path, retry, response);
    }

    /** Claim numbers are replaced by references, which say what each claim is for. */
    private List<String> findDifferences(String request, JsonNode recorded, ApiResponse response) {
        int recordedStatus = recorded.required("status").asInt();
        List<String> differences = response.getStatus() == recordedStatus
                ? JsonComparison.findDifferences(recorded.required("body"), response.getJson())
                : List.of("HTTP status: " + recordedStatus + " -> " + response.getStatus());
        return differences.stream()
                .map(difference -> replaceClaimNumbers(request + " " + difference))
                .toList();
    }

    private String replaceClaimNumbers(String text) {
        String result = text;
        for (Map.Entry<String, JsonNode> claim :
                fixture.recording().required("claimNumbers").properties()) {
            result = result.replace(claim.getValue().asString(), "{" + claim.getKey() + "}");
        }
        return result;
    }

    private Stream<JsonNode> streamRetries() {
        return fixture.recording().required("retries").valueStream();
    }

    private Stream<JsonNode> streamReads(String withField) {
        return fixture.recording().required("reads").valueStream().filter(read -> read.has(withField));
    }

    private ApiClient signIn(JsonNode recorded) {
        return server.createAnonymousClient()
                .withBasicAuth(recorded.required("account").asString(), User.PASSWORD);
    }

    private void waitUntilIdle() {
        await().untilAsserted(() -> {
            assertThat(admin.get("/metrics").getText()).containsPattern("(?m)^novaris_events_unpublished 0(\\.0)?$");
            assertThat(admin.get("/api/ops/destinations").getItems())
                    .filteredOn(queue -> queue.required("name").asString().matches("novaris.(events.*|claims.intake)"))
                    .hasSameSizeAs(SUBSCRIBERS)
                    .allMatch(queue -> queue.required("pending").asInt() == 0);
            assertThat(admin.get("/api/ops/mail?status=PENDING").getItems()).isEmpty();
        });
    }

    private static List<String> getValues(List<JsonNode> items, String field) {
        return items.stream().map(item -> item.required(field).asString()).toList();
    }

    private static String formatClaimNumber(int sequenceNumber) {
        return "C-%07d".formatted(sequenceNumber);
    }

    private static String calculateSha256(byte[] content) throws NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    }
}
