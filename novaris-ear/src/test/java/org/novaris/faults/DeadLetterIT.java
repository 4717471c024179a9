package org.novaris.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createClaimJson;
import static org.novaris.harness.Samples.createPolicyJson;
import static org.novaris.harness.Samples.getHolderEmail;

import jakarta.jms.BytesMessage;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** A message that cannot be processed is stored with its failure cause, and an operator can replay or discard it. */
class DeadLetterIT {
    static final String DEAD_LETTERS = "/api/ops/dead-letters";
    static final String TOPIC = "topic://VirtualTopic.novaris.policyEvents";

    final FaultTestFixture fixture = FaultTestFixture.getShared();
    final JmsClient operator = new JmsClient(
            fixture.server().getBrokerUrl() + "?jms.redeliveryPolicy.maximumRedeliveries=0", User.OPERATOR);

    @AfterEach
    void discardDeadLetters() throws JMSException {
        operator.close();
        fixture.listDeadLetterGroupField("source").forEach(source -> resolveDeadLetters("discard", source));
    }

    @Test
    void deadLettersInvalidMessagePerSubscriber() throws JMSException {
        operator.sendMessage(
                JmsClient.createDestination(TOPIC),
                operator.createTextMessage("<xml/>", "origin", "api", "eventType", "policy.issued"));

        assertThat(awaitDeadLetters(3))
                .allSatisfy(letter -> {
                    assertThat(letter.path("cause").asString()).isEqualTo("The message is not an event in JSON.");
                    assertThat(letter.path("attempts").asInt()).isOne();
                    assertThat(letter.path("body").asString()).isEqualTo("<xml/>");
                })
                .map(letter -> letter.path("source").asString())
                .containsExactlyInAnyOrder("documents", "notifications", "reassessment");

        assertThat(resolveDeadLetters("discard", "documents")).isOne();
        assertThat(fixture.listField(DEAD_LETTERS, "source"))
                .containsExactlyInAnyOrder("notifications", "reassessment");
        assertThat(fixture.listField(DEAD_LETTERS + "?status=DISCARDED&source=documents", "resolvedBy"))
                .containsOnly("operator");
    }

    @Test
    void retriesUnexplainedFailureFiveTimes() throws JMSException {
        String eventWithoutClaim = """
                {"id": "1", "type": "claim.paid", "subject": "any", "time": "2025-01-01T00:00:00Z", "data": {}}""";
        operator.sendMessage(
                JmsClient.createDestination(TOPIC),
                operator.createTextMessage(eventWithoutClaim, "origin", "api", "eventType", "claim.paid"));

        JsonNode letter = awaitDeadLetters(1).get(0);
        assertThat(letter.path("source").asString()).isEqualTo("notifications");
        assertThat(letter.path("attempts").asInt()).isEqualTo(5);
        assertThat(letter.path("cause").asString()).contains("NullPointerException");
    }

    @Test
    void replaysToOriginalSubscriberOnly() throws Exception {
        String number = createUniqueId("replayed");
        MessageConsumer listener = operator.createConsumer(TOPIC);
        fixture.createAdminClient()
                .post("/api/policies", createPolicyJson(number))
                .expectStatus(201);
        await().until(() -> fixture.smtp().getMessagesTo(getHolderEmail(number)).size() == 1);
        fixture.pauseSubscribers("notifications");
        try (Session failing = operator.getConnection().createSession(Session.SESSION_TRANSACTED)) {
            fixture.createAdminClient()
                    .withNewIdempotencyKey()
                    .post("/api/policies/" + number + "/endorsements", RequestBodies.ENDORSEMENT)
                    .expectStatus(201);
            JmsClient.receiveMessage(
                    failing.createConsumer(JmsClient.createDestination("novaris.events.notifications")));
            failing.rollback();
            assertThat(awaitDeadLetters(1).get(0).path("source").asString()).isEqualTo("notifications");
        } finally {
            fixture.resumeSubscribers("notifications");
        }
        fixture.createAdminClient()
                .post("/api/claims", createClaimJson(number, ""))
                .expectStatus(201);
        await().until(() -> fixture.smtp().getMessagesTo(getHolderEmail(number)).size() == 2);

        assertThat(resolveDeadLetters("replay", "notifications")).isOne();

        await().until(() -> fixture.smtp().getMessagesTo(getHolderEmail(number)).size() == 3);
        assertThat(fixture.listAll(DEAD_LETTERS)).isEmpty();
        assertThat(fixture.listField(DEAD_LETTERS + "?status=REPLAYED", "resolvedBy"))
                .containsOnly("operator");
        operator.sendMessage(TOPIC, "the end");
        List<String> received = JmsClient.receiveTexts(listener, 4);
        assertThat(received.get(3))
                .as("what follows the three events on the topic")
                .isEqualTo("the end");
    }

    @Test
    void storesAndReplaysBrokerDeadLetters() throws JMSException {
        String queue = createUniqueId("outside");
        operator.getSession()
                .createProducer(JmsClient.createDestination(queue))
                .send(operator.createTextMessage("stale"), DeliveryMode.PERSISTENT, Message.DEFAULT_PRIORITY, 1);
        operator.sendMessage(
                JmsClient.createDestination(queue), operator.createTextMessage("rejected", "colour", "red"));
        try (Session failing = operator.getConnection().createSession(Session.SESSION_TRANSACTED)) {
            assertThat(JmsClient.receiveMessage(failing.createConsumer(JmsClient.createDestination(queue)))
                            .getText())
                    .isEqualTo("rejected");
            failing.rollback();
        }

        Map<String, String> causes = awaitDeadLetters(2).stream()
                .collect(Collectors.toMap(
                        letter -> letter.path("body").asString(),
                        letter -> letter.path("cause").asString()));
        assertThat(causes.get("stale")).isEqualTo("Message Expired");
        assertThat(causes.get("rejected")).contains("exceeds redelivery policy limit");

        assertThat(fixture.server()
                        .createClient(User.OPERATOR)
                        .post(DEAD_LETTERS + "/replay", "{\"cause\": \"%s\"}", causes.get("rejected"))
                        .getTextAt("/count"))
                .isEqualTo("1");
        TextMessage replayed = JmsClient.receiveMessage(operator.createConsumer(queue));
        assertThat(replayed.getText()).isEqualTo("rejected");
        assertThat(replayed.getStringProperty("colour")).isEqualTo("red");
    }

    @Test
    void replaysInvalidBytesUnchanged() throws JMSException {
        String reference = createUniqueId("Müller");
        try (var partner = new JmsClient(fixture.server().getBrokerUrl(), User.OTHER_PARTNER)) {
            BytesMessage latin1 = partner.getSession().createBytesMessage();
            latin1.writeBytes(createClaimJson("any", reference).getBytes(ISO_8859_1));
            partner.getSession()
                    .createProducer(JmsClient.createDestination("novaris.claims.intake"))
                    .send(latin1);
            MessageConsumer replies = partner.createConsumer("novaris.claims.reply.other-partner");
            assertThat(JmsClient.receiveMessage(replies).getStringProperty("status"))
                    .isEqualTo("400");
            awaitDeadLetters(1);

            assertThat(resolveDeadLetters("replay", "intake")).isOne();

            assertThat(JmsClient.receiveMessage(replies).getStringProperty("status"))
                    .isEqualTo("400");
            awaitDeadLetters(1);
        }
    }

    @Test
    void processesValidClaimsAmongPoisonMessages() throws JMSException {
        int poisonCount = FaultSuiteSize.selectSize(40, 1000);
        String run = createUniqueId("mixed");
        List<String> kinds = List.of("{\"reference\": ", "[]", createClaimJson("any", ""), "{\"reference\": \"x\"}");
        Map<String, Integer> replies = new HashMap<>();
        try (var partner = new JmsClient(fixture.server().getBrokerUrl(), User.PARTNER);
                Session batch = partner.getConnection().createSession(Session.SESSION_TRANSACTED)) {
            MessageProducer intake = batch.createProducer(JmsClient.createDestination("novaris.claims.intake"));
            for (int poisonIndex = 0; poisonIndex < poisonCount; poisonIndex++) {
                intake.send(batch.createTextMessage(kinds.get(poisonIndex % kinds.size())));
                for (int validIndex = poisonIndex * 10; validIndex < poisonIndex * 10 + 10; validIndex++) {
                    intake.send(
                            batch.createTextMessage(createClaimJson(run + "-" + validIndex, run + "-" + validIndex)));
                }
                batch.commit();
            }
            MessageConsumer consumer = partner.createConsumer("novaris.claims.reply.partner");
            for (int i = 0; i < poisonCount * 11; i++) {
                replies.merge(JmsClient.receiveMessage(consumer).getStringProperty("status"), 1, Integer::sum);
            }
        }

        assertThat(replies).isEqualTo(Map.of("201", poisonCount * 10, "400", poisonCount / 2, "422", poisonCount / 2));
        assertThat(fixture.listField("/api/claims?q=" + run, "reference"))
                .hasSize(poisonCount * 10)
                .doesNotHaveDuplicates();
        assertThat(awaitDeadLetters(poisonCount))
                .allMatch(letter -> letter.path("attempts").asInt() == 1);
        assertThat(fixture.listDeadLetterGroupField("count")).containsOnly(String.valueOf(poisonCount / 4));
        assertThat(fixture.listDeadLetterGroupField("cause"))
                .satisfiesExactlyInAnyOrder(
                        cause -> assertThat(cause).contains("not JSON"),
                        cause -> assertThat(cause).contains("must be a JSON object"),
                        cause -> assertThat(cause).contains("reference is required"),
                        cause -> assertThat(cause).contains("policyNumber is required"));
    }

    private List<JsonNode> awaitDeadLetters(int count) {
        return await(count + " dead letters")
                .until(() -> fixture.listAll(DEAD_LETTERS), letters -> letters.size() == count);
    }

    private int resolveDeadLetters(String action, String source) {
        return fixture.server()
                .createClient(User.OPERATOR)
                .post(DEAD_LETTERS + "/" + action, "{\"source\": \"%s\"}", source)
                .expectStatus(200)
                .getJson()
                .required("count")
                .asInt();
    }
}
