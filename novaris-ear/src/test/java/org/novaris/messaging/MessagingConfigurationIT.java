package org.novaris.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.harness.JmsClient.createDestination;

import jakarta.jms.JMSException;
import org.apache.activemq.broker.BrokerService;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Ports;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** Tests an operator's overrides of destinations, selectors and activation specs in server.xml. */
class MessagingConfigurationIT {
    static final String DOCUMENTS = "novaris/novaris-notification-jms/PolicyDocumentGenerationMDB";
    static final String NOTIFICATIONS = "novaris/novaris-notification-jms/CustomerNotificationMDB";
    static final String REASSESSMENT = "novaris/novaris-claims-intake/ClaimReassessmentMDB";
    static final String INTAKE = "novaris/novaris-claims-intake/ClaimIntakeMDB";

    @AutoClose
    final Server server = new Server();

    final ApiClient admin = server.createClient(User.ADMIN);

    @Test
    void retainsPauseAndBacklogAcrossQueueRename() {
        server.start();
        server.createClient(User.ADJUSTER)
                .post("/api/ops/subscribers/documents/pause", "")
                .expectStatus(403);
        server.createClient(User.ADJUSTER).get("/api/ops/destinations").expectStatus(403);
        admin.post("/api/ops/subscribers/nobody/pause", "").expectStatus(404);
        admin.post("/api/ops/subscribers/notifications/pause", "").expectStatus(204);
        String policy = Samples.issuePolicy(admin);
        await().until(() ->
                getNotificationQueueStatus().path("oldestAgeSeconds").asInt() >= 1);

        server.stop()
                .writeServerXml("""
                        <variable name="novaris.queue.notifications" value="letters"/>
                        <variable name="novaris.queue.intake" value="fnol"/>
                        <variable name="novaris.topic.events" value="events"/>
                        <variable name="novaris.selector.notifications" value="eventType = 'claim.registered'"/>
                        """ + formatActivationSpec(INTAKE, "maxSessions='2'"))
                .start();

        JsonNode queue = getNotificationQueueStatus();
        assertThat(queue.path("name").asString()).isEqualTo("letters");
        assertThat(queue.path("pending").asInt()).isOne();
        assertThat(queue.path("consumers").asInt()).isZero();
        assertThat(server.getSmtpServer().getMessagesTo(Samples.getHolderEmail(policy)))
                .isEmpty();

        String later = Samples.issuePolicy(admin);
        admin.post("/api/claims", Samples.createClaimJson(later, later)).expectStatus(201);
        await().until(() -> getNotificationQueueStatus().path("pending").asInt() == 2);
        admin.post("/api/ops/subscribers/notifications/resume", "").expectStatus(204);
        await().until(() -> getNotificationQueueStatus().path("pending").asInt() == 0);
        assertThat(server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(policy), 1))
                .hasSize(1);
        assertThat(server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(later), 1))
                .hasSize(1);
    }

    @Test
    @AnyDatabase
    void consumesDirectlyFromTopic() throws JMSException {
        String onTopic = "destinationRef='jms/novaris/policyEventsTopic' destinationType='jakarta.jms.Topic'"
                + " messageSelector=\"eventType LIKE 'policy.%'\"";
        server.setVariable("NOVARIS_SELECTOR_DOCUMENTS", "FALSE")
                .setVariable("NOVARIS_SELECTOR_NOTIFICATIONS", "FALSE")
                .writeServerXml(formatActivationSpec(DOCUMENTS, onTopic)
                        + formatActivationSpec(
                                NOTIFICATIONS,
                                onTopic + " subscriptionDurability='Durable' clientId='mail' subscriptionName='mail'"))
                .start();
        admin.post("/api/ops/subscribers/documents/pause", "").expectStatus(409);
        admin.post("/api/ops/subscribers/notifications/pause", "").expectStatus(204);

        String policy = Samples.issuePolicy(admin);
        await().until(() ->
                admin.get("/api/policies/" + policy + "/documents").getItems().size() == 1);
        assertThat(server.getSmtpServer().getMessagesTo(Samples.getHolderEmail(policy)))
                .isEmpty();

        admin.post("/api/ops/subscribers/notifications/resume", "").expectStatus(204);
        server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(policy), 1);
        assertReplayToUnconsumedQueueIsRejected();
    }

    private void assertReplayToUnconsumedQueueIsRejected() throws JMSException {
        try (var operator = new JmsClient(server.getBrokerUrl(), User.OPERATOR)) {
            operator.sendMessage(
                    createDestination("topic://VirtualTopic.novaris.policyEvents"),
                    operator.createTextMessage("<xml/>", "eventType", "policy.issued"));
        }
        String letters = "/api/ops/dead-letters?source=notifications";
        await().until(() -> admin.get(letters).getItems().size() == 1);

        assertThat(admin.post("/api/ops/dead-letters/replay", "{\"source\": \"notifications\"}")
                        .expectStatus(409)
                        .getTextAt("/detail"))
                .contains("/api/ops/replays");
        assertThat(admin.get(letters).getItems()).hasSize(1);
        assertThat(getNotificationQueueStatus().path("pending").asInt()).isZero();
    }

    @Test
    @AnyDatabase
    void reportsEachMisconfiguredListener() {
        server.writeServerXml("""
                        <jmsQueue id="jms/unfed" jndiName="jms/unfed"><properties.activemq PhysicalName="unfed"/></jmsQueue>
                        """
                        + formatActivationSpec(INTAKE, "destinationRef='jms/unknown'")
                        + formatActivationSpec(DOCUMENTS, "destinationType='jakarta.jms.Topic'")
                        + formatActivationSpec(NOTIFICATIONS, "messageSelector='a = = 1'")
                        + formatActivationSpec(REASSESSMENT, "destinationRef='jms/unfed'"))
                .launch();

        assertNotReady(
                INTAKE + " cannot work",
                DOCUMENTS + " cannot work: its destinationType is jakarta.jms.Topic",
                NOTIFICATIONS + " cannot work",
                REASSESSMENT + " listens on unfed, but its messages are routed to");
    }

    @Test
    @AnyDatabase
    void publishesNothingToUnconfiguredBroker() throws Exception {
        var unconfiguredBroker = new BrokerService();
        unconfiguredBroker.setPersistent(false);
        unconfiguredBroker.setUseJmx(false);
        String url = "tcp://127.0.0.1:" + Ports.allocatePort();
        unconfiguredBroker.addConnector(url);
        unconfiguredBroker.start();
        try {
            server.setVariable("NOVARIS_BROKER_URL", "failover:(" + url + ")").launch();
            assertNotReady("lacks the settings");
            String policy = Samples.issuePolicy(admin);
            // This waits for a broker status request to time out, during which the publisher polls several times.
            admin.get("/api/ops/destinations").expectStatus(503);
            assertThat(unconfiguredBroker.getRegionBroker().getDestinationMap())
                    .doesNotContainKey(createDestination("topic://VirtualTopic.novaris.policyEvents"));

            server.kill().setVariable("NOVARIS_BROKER_URL", null).start();
            server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(policy), 1);
        } finally {
            unconfiguredBroker.stop();
        }
    }

    private void assertNotReady(String... expectedErrors) {
        for (String expectedError : expectedErrors) {
            server.getProcess().awaitOutput(expectedError);
        }
        await().ignoreExceptions()
                .untilAsserted(() -> assertThat(server.createAnonymousClient()
                                .get("/health/ready")
                                .expectStatus(503)
                                .getText())
                        .contains("wiring")
                        .doesNotContain(expectedErrors));
        assertThat(server.getProcess().getOutput()).doesNotContain("Novaris is ready");
    }

    private JsonNode getNotificationQueueStatus() {
        return admin.get("/api/ops/destinations").getItems().stream()
                .filter(item -> item.path("jndiName").asString().equals("jms/novaris/notificationEventsQueue"))
                .findAny()
                .orElseThrow();
    }

    private static String formatActivationSpec(String id, String properties) {
        return "<jmsActivationSpec id='%s'><properties.activemq %s/></jmsActivationSpec>\n".formatted(id, properties);
    }
}
