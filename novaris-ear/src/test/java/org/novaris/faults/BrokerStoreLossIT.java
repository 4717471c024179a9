package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createClaimJson;
import static org.novaris.harness.Samples.createPolicyJson;
import static org.novaris.harness.Samples.getHolderEmail;

import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.TextMessage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Broker;
import org.novaris.harness.Command;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.Installation;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** The broker's store is lost while every subscriber has a backlog, and no operator republishes anything. */
@AnyDatabase
class BrokerStoreLossIT {
    static final String INTAKE = "novaris.claims.intake";
    static final String REPLIES = "novaris.claims.reply.partner";
    static final String DEAD_LETTERS = "/api/ops/dead-letters";

    @Test
    void recoversFromDeletedJournalOfEmbeddedBroker() throws Exception {
        FaultTestFixture fixture = FaultTestFixture.getShared();
        String storeDirectory =
                fixture.server().getDataDirectory().resolve("broker").toString();

        assertRecovery(fixture, () -> {
            fixture.server().kill();
            new Command(List.of("find", storeDirectory, "-name", "db*", "-delete"), Map.of(), "").expectSuccess();
            fixture.server().start();
        });
    }

    @Test
    void recoversFromReplacedOutsideBrokerWithoutRestart() throws Exception {
        try (var broker = new Broker("single.xml").start();
                var fixture = new FaultTestFixture()) {
            fixture.server()
                    .setVariable("NOVARIS_BROKER_URL", "failover:(" + broker.getUrl() + ")")
                    .setVariable("NOVARIS_BROKER_PASSWORD", Broker.SERVER_PASSWORD)
                    .setVariable("NOVARIS_BROKER_MISSING_SECONDS", 2)
                    .start();

            assertRecovery(fixture, () -> {
                broker.getProcess().kill();
                broker.setVariable("NOVARIS_DATA", Installation.createDataDirectory())
                        .setVariable("NOVARIS_BROKER_NAME", "replacement")
                        .start();
            });
        }
    }

    private static void assertRecovery(FaultTestFixture fixture, Runnable loseStore) throws Exception {
        String number = createUniqueId("lost");
        fixture.createAdminClient()
                .post("/api/policies", createPolicyJson(number))
                .expectStatus(201);
        String claimPath = fixture.createAdminClient()
                .post("/api/claims", createClaimJson(number, ""))
                .expectStatus(201)
                .getHeader("Location");
        await().until(() -> fixture.smtp().getMessagesTo(getHolderEmail(number)).size() == 2);
        try (var partner = new JmsClient(fixture.server().getBrokerUrl(), User.PARTNER)) {
            partner.sendMessage(INTAKE, createClaimJson(number, ""));
            assertThat(JmsClient.receiveMessage(partner.createConsumer(REPLIES)).getStringProperty("status"))
                    .isEqualTo("422");
        }
        await().until(() -> fixture.listAll(DEAD_LETTERS).size() == 1);
        waitForCheckpoint(fixture);

        fixture.pauseSubscribers(RestartIT.SUBSCRIBERS);
        fixture.createAdminClient()
                .withNewIdempotencyKey()
                .post("/api/policies/" + number + "/endorsements", """
                        {"effectiveDate": "2025-02-01", "coverages": [{"code": "BUILDING", "deductible": "500.00"}]}""")
                .expectStatus(201);
        fixture.server()
                .createClient(User.OPERATOR)
                .post(DEAD_LETTERS + "/replay", "{\"source\": \"intake\"}")
                .expectStatus(200);
        try (var partner = new JmsClient(fixture.server().getBrokerUrl(), User.PARTNER)) {
            TextMessage request = partner.createTextMessage(createClaimJson(createUniqueId("unknown"), number));
            request.setJMSCorrelationID(number);
            partner.sendMessage(JmsClient.createDestination(INTAKE), request);
        }
        await().until(() ->
                getPendingCount(fixture, INTAKE) == 2 && getPendingCount(fixture, "novaris.events.documents") == 1);

        try (var _ = ConcurrentReaders.followNewestClaims(fixture.createAdminClient())) {
            loseStore.run();
        }

        await("the endorsement, and not the event that was consumed before it")
                .ignoreExceptions()
                .until(() -> getPendingCount(fixture, "novaris.events.documents"), count -> count == 1);
        fixture.resumeSubscribers(RestartIT.SUBSCRIBERS);
        await().until(
                        () -> fixture.createAdminClient().get(claimPath).getTextAt("/assessment/payable"),
                        "7500.00"::equals);
        await().until(() ->
                fixture.listAll("/api/policies/" + number + "/documents").size() == 2);
        await().until(() -> fixture.smtp().getMessagesTo(getHolderEmail(number)).size() == 3);
        try (var partner = new JmsClient(fixture.server().getBrokerUrl(), User.PARTNER);
                MessageConsumer replies = partner.createConsumer(REPLIES)) {
            TextMessage first = JmsClient.receiveMessage(replies);
            TextMessage second = JmsClient.receiveMessage(replies);
            assertThat(List.of(first.getStringProperty("status"), second.getStringProperty("status")))
                    .containsExactlyInAnyOrder("201", "422");
            assertThat(List.of(first.getJMSCorrelationID(), second.getJMSCorrelationID()))
                    .containsOnlyOnce(number);
        }
        waitForCheckpoint(fixture);
        try (var operator = new JmsClient(fixture.server().getBrokerUrl(), User.OPERATOR)) {
            assertThat(operator.drainQueue(REPLIES)).as("duplicate replies").isEmpty();
        }
        assertThat(fixture.listAll("/api/claims?reference=" + number)).hasSize(1);
        assertThat(fixture.smtp().getMessagesTo(getHolderEmail(number))).hasSize(3);
        assertThat(fixture.server().readLog()).containsOnlyOnce("Unconsumed events are published again");
        assertThat(fixture.server()
                        .createClient(User.OPERATOR)
                        .post(DEAD_LETTERS + "/discard", "{\"source\": \"intake\"}")
                        .getTextAt("/count"))
                .isEqualTo("1");
    }

    /**
     * Each check by the server causes a report. The first report answers this subscription, the second may commit an
     * older candidate, the third commits the current one, and the fourth follows that commit.
     */
    private static void waitForCheckpoint(FaultTestFixture fixture) throws JMSException {
        try (var operator = new JmsClient(fixture.server().getBrokerUrl(), User.OPERATOR)) {
            MessageConsumer reports = operator.createConsumer("topic://novaris.broker.stores");
            await().until(() -> JmsClient.receiveTexts(reports, 4).stream()
                    .allMatch(report -> report.contains("\"backlogAgeSeconds\":null")));
        }
    }

    private static int getPendingCount(FaultTestFixture fixture, String queue) {
        return fixture.createAdminClient().get("/api/ops/destinations").getItems().stream()
                .filter(destination -> destination.path("name").asString().equals(queue))
                .mapToInt(destination -> destination.path("pending").asInt())
                .sum();
    }
}
