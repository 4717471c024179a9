package org.novaris.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.jms.JMSException;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.HeavyFiles;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Metrics;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Live events are published before import events, which stay in the outbox while a subscriber has a backlog. */
class BulkEventsIT {
    private static final String QUEUE = "novaris.events.reassessment";
    private static final String SUBSCRIBER = "/api/ops/subscribers/reassessment";

    final Server server = Server.getShared();
    final ApiClient admin = server.createClient(User.ADMIN);

    @Test
    void publishesLiveEventsWhileBulkEventsWait() throws JMSException {
        String prefix = Samples.issuePolicy(admin) + "-bulk";
        var files = new HeavyFiles(admin);
        // The claims come first, so that each policy's event goes to the reassessment queue.
        files.importRows(
                "claims",
                "reference,policyNumber,lossDate,coverage,amount",
                600,
                index -> "%1$s%2$d,%1$s%2$d,2025-05-20,BUILDING,100".formatted(prefix, index));
        await().until(() -> Metrics.countUnpublishedEvents(admin) == 0);

        admin.post(SUBSCRIBER + "/pause", "").expectStatus(204);
        // This consumer never receives, which simulates a slow subscriber.
        try (var jms = new JmsClient(server.getBrokerUrl() + "?jms.prefetchPolicy.all=0", User.OPERATOR);
                var _ = jms.createConsumer(QUEUE)) {
            await().until(() -> readQueueField("consumers") == 1);
            files.importRows(
                    "policies",
                    "policyNumber,product,currency,holderName,effectiveDate,expirationDate,coverage,limit",
                    600,
                    index -> "%s%d,HOME,EUR,Anna,2025-01-01,2026-01-01,BUILDING,1000".formatted(prefix, index));
            await().until(() -> readQueueField("pending") > 250);

            server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(Samples.issuePolicy(admin)), 1);

            assertThat(readQueueField("pending")).isLessThanOrEqualTo(500);
            assertThat(Metrics.countUnpublishedEvents(admin)).isGreaterThanOrEqualTo(100);
        } finally {
            admin.post(SUBSCRIBER + "/resume", "").expectStatus(204);
        }
        await().until(() -> Metrics.countUnpublishedEvents(admin) == 0 && readQueueField("pending") == 0);
        assertThat(admin.get("/api/claims?reference=" + prefix + "599").getTextAt("/items/0/assessment/payable"))
                .isEqualTo("100.00");
    }

    private long readQueueField(String field) {
        return admin.get("/api/ops/destinations").getItems().stream()
                .filter(destination -> destination.get("name").asString().equals(QUEUE))
                .findFirst()
                .orElseThrow()
                .get(field)
                .asLong();
    }
}
