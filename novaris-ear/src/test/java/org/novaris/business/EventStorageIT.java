package org.novaris.business;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.linesOf;
import static org.awaitility.Awaitility.await;

import jakarta.jms.JMSException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.json.JsonMapper;

/**
 * Records the history of one policy and one claim, in which every personal value contains {@code Quillfeather}. It then
 * stops the server, reads the stored events, and updates the rows that hold those values, as an erasure would.
 */
@TestInstance(Lifecycle.PER_CLASS)
class EventStorageIT {
    private static final String SUBSCRIBER_QUEUE = "Consumer.storage.VirtualTopic.novaris.policyEvents";
    private static final int EVENT_COUNT = 11;

    private final Server server = new Server();
    private final CustomerFixture customer = new CustomerFixture(server, "HO-1");
    private List<String> publishedEvents;
    private List<String> replayedEvents;
    private List<String> storedBodies;

    @BeforeAll
    void recordHistoryAndUpdateRows() throws Exception {
        try (var operator = new JmsClient(server.start().getBrokerUrl(), User.OPERATOR)) {
            var consumer = operator.createConsumer(SUBSCRIBER_QUEUE);
            recordHistory();
            publishedEvents = JmsClient.receiveTexts(consumer, EVENT_COUNT);
        }
        replayedEvents = replayEvents();
        server.stop();
        storedBodies = selectEventBodies();
        try (var connection = server.connectToDatabase();
                var statement = connection.createStatement()) {
            for (String column : List.of(
                    "change_personal_data.holder_name",
                    "change_personal_data.holder_email",
                    "change_personal_data.reason",
                    "claim_note.content",
                    "stored_claim.description",
                    "stored_entry.payee",
                    "stored_entry.reason")) {
                statement.executeUpdate("update %s set %s = replace(%2$s, 'Quillfeather', 'Erased')"
                        .formatted((Object[]) column.split("\\.", -1)));
            }
        }
        server.start();
    }

    @AfterAll
    void stopServer() {
        server.close();
    }

    @Test
    void replaysEventsByteForByte() {
        assertThat(replayedEvents).isEqualTo(publishedEvents);
    }

    @Test
    void storesOnlyChangedFieldsAndReferences() {
        assertThat(storedBodies)
                .map(body -> body.replaceAll("(\"recordedAt\":\")[^\"]+", "$12025-06-01T00:00:00Z"))
                .isEqualTo(linesOf(getClass().getResource("/org/novaris/storage/event-bodies.jsonl"), UTF_8));
    }

    @Test
    void replaysUpdatedPersonalDataWithoutDeadLetters() throws JMSException {
        assertThat(publishedEvents).allMatch(event -> event.contains("Quillfeather"));
        assertThat(replayEvents())
                .isEqualTo(publishedEvents.stream()
                        .map(event -> event.replace("Quillfeather", "Erased"))
                        .toList());
        ApiClient operator = server.createClient(User.OPERATOR);
        await().untilAsserted(() -> assertThat(
                        operator.get("/api/ops/destinations").getItems())
                .filteredOn(queue -> queue.required("name").asString().startsWith("novaris.events."))
                .isNotEmpty()
                .allMatch(queue -> queue.required("pending").asInt() == 0));
        assertThat(operator.get("/api/ops/dead-letters").getItems()).isEmpty();
    }

    private void recordHistory() {
        customer.issuePolicy(customer.createPolicyJson().replace("Müller", "Quillfeather"));
        customer.postChange("endorsements", """
                {"effectiveDate": "2025-02-01", "holder": {"email": "Quillfeather@example.org"},
                 "reason": "Quillfeather moved"}""").expectStatus(201);
        var claim = new ClaimFixture(
                server,
                customer.postClaim(customer.createClaimJson("A", "2025-05-20", 8000)
                                .replace("\"cause\"", "\"noticeDate\": \"2025-05-21\", \"cause\"")
                                .replace("Burst pipe", "Quillfeather's pipe"))
                        .expectStatus(201)
                        .getTextAt("/claimNumber"));
        claim.postStep("notes", "{\"text\": \"Called Quillfeather\"}").expectStatus(201);
        claim.postStep("assignment", "{\"assignee\": \"adjuster\"}").expectStatus(201);
        claim.postStep("assignment", "{}").expectStatus(201);
        ApiResponse payment = claim.postStep("transactions", """
                {"type": "PAYMENT", "coverage": "BUILDING", "amount": "500", "date": "2025-06-01",
                 "payee": "Quillfeather", "reason": "Quillfeather's invoice"}""").expectStatus(201);
        claim.postStep("amendments", """
                {"lossDate": "2025-05-22", "losses": [{"coverage": "BUILDING", "amount": "1200"}], "reason": "Overstated"}""").expectStatus(201);
        claim.postDecision(User.ADJUSTER, payment, "void").expectStatus(201);
        customer.postChange("cancellations", "{\"effectiveDate\": \"2025-09-01\"}")
                .expectStatus(201);
        customer.postChange("reinstatements", "{\"effectiveDate\": \"2025-10-01\"}")
                .expectStatus(201);
    }

    /** Returns the replayed events in id order, without duplicates. */
    private List<String> replayEvents() throws JMSException {
        var bodiesById = new TreeMap<Long, String>();
        try (var operator = new JmsClient(server.getBrokerUrl(), User.OPERATOR)) {
            operator.drainQueue(SUBSCRIBER_QUEUE);
            var consumer = operator.createConsumer(SUBSCRIBER_QUEUE);
            server.createClient(User.OPERATOR)
                    .post("/api/ops/replays", "{\"since\": \"2000-01-01T00:00:00Z\"}")
                    .expectStatus(200);
            while (bodiesById.size() < EVENT_COUNT) {
                String body = JmsClient.receiveMessage(consumer).getText();
                bodiesById.put(JsonMapper.shared().readTree(body).get("id").asLong(), body);
            }
        }
        return List.copyOf(bodiesById.values());
    }

    private List<String> selectEventBodies() throws SQLException {
        List<String> bodies = new ArrayList<>();
        try (var connection = server.connectToDatabase();
                var statement = connection.createStatement();
                var rows = statement.executeQuery("select body from stored_event order by id")) {
            while (rows.next()) {
                bodies.add(rows.getString(1));
            }
        }
        return bodies;
    }
}
