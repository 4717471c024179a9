package org.novaris.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.harness.Samples.createClaimJson;

import jakarta.jms.JMSException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ConcurrentCalls;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Sends large inputs whose total size exceeds the server's heap. */
@AnyDatabase
class BulkIT {
    static final int MB = 1 << 20;
    static final String DEAD_LETTERS = "/api/ops/dead-letters";

    @AutoClose
    static final Server SERVER = new Server();

    final ApiClient api = SERVER.createClient(User.ADMIN).withHeader("Prefer", "wait=60");

    @BeforeAll
    static void startServer() {
        SERVER.start();
    }

    @Test
    void listsAndDiscardsLargeDeadLetters() throws JMSException {
        try (var partner = new JmsClient(SERVER.getBrokerUrl(), User.PARTNER)) {
            partner.sendMessage(
                    "novaris.claims.intake",
                    Collections.nCopies(510, "x".repeat(2 * MB)).toArray(String[]::new));
        }

        awaitAndDiscardDeadLetters(510, "at most 1 MB");
    }

    @Test
    void deadLettersOversizedCompressedMessage() throws JMSException {
        try (var partner = new JmsClient(SERVER.getBrokerUrl() + "?jms.useCompression=true", User.OTHER_PARTNER)) {
            partner.sendMessage("novaris.claims.intake", createClaimJson("any", "packed"));
            var replies = partner.createConsumer("novaris.claims.reply.other-partner");
            assertThat(JmsClient.receiveMessage(replies).getStringProperty("status"))
                    .isEqualTo("201");

            partner.sendMessage("novaris.claims.intake", " ".repeat(4 * MB));
            assertThat(JmsClient.receiveMessage(replies).getText()).contains("exceeds 3 MB when it is decompressed");
        }

        awaitAndDiscardDeadLetters(1, "exceeds 3 MB when it is decompressed");
    }

    @Test
    void rejectsRequestsWithTooManyValues() {
        String json = "{\"losses\": [{}" + ",{}".repeat(340_000) + "]}";

        assertThat(ConcurrentCalls.runCopies(
                        40, () -> api.post("/api/claims", json).getStatus()))
                .containsOnly(413);
    }

    @Test
    void limitsConcurrentLargeUploads() {
        String path = "/api/claims/"
                + api.post("/api/claims", createClaimJson("any", "photos")).getTextAt("/claimNumber") + "/attachments";
        byte[] content = "x".repeat(20 * MB).getBytes(UTF_8);

        List<ApiResponse> responses = ConcurrentCalls.runCopies(40, () -> api.postFile(path, "a", content));

        assertThat(responses)
                .filteredOn(response -> response.getStatus() != 201)
                .as("uploads that timed out waiting for a permit")
                .allMatch(response -> response.getTextAt("/detail").startsWith("Many files are waiting"));
        assertThat(api.get(path).getItems())
                .isNotEmpty()
                .hasSameSizeAs(responses.stream()
                        .filter(response -> response.getStatus() == 201)
                        .toList());
    }

    private void awaitAndDiscardDeadLetters(int count, String cause) {
        await().until(() ->
                api.get(DEAD_LETTERS + "/groups").getTextAt("/items/0/count").equals("" + count));

        assertThat(api.get(DEAD_LETTERS + "?limit=1000").getItems())
                .hasSize(count)
                .allMatch(letter -> letter.path("cause").asString().contains(cause));
        assertThat(api.post(DEAD_LETTERS + "/discard", "{\"source\": \"intake\"}")
                        .getTextAt("/count"))
                .isEqualTo("" + count);
    }
}
