package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Broker;
import org.novaris.harness.DedicatedPostgres;
import org.novaris.harness.Installation;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Runs two servers on PostgreSQL and a master/slave broker pair under load, and kills one component at a time. */
@AnyDatabase
class ClusterIT {
    @Test
    void retainsAcknowledgedRequestsExactlyOnce() {
        Path store = Installation.createDataDirectory().resolve("shared");
        try (var postgres = new DedicatedPostgres();
                var master = new Broker("master-slave.xml")
                        .setVariable("NOVARIS_BROKER_SHARED_STORE", store)
                        .start();
                var slave = new Broker("master-slave.xml").setVariable("NOVARIS_BROKER_SHARED_STORE", store);
                var firstServer = new Server();
                var secondServer = new Server()) {
            slave.launch();
            for (Server server : List.of(firstServer, secondServer)) {
                postgres.configureServer(server, "postgres")
                        .setVariable(
                                "NOVARIS_BROKER_URL", "failover:(%s,%s)".formatted(master.getUrl(), slave.getUrl()))
                        .setVariable("NOVARIS_BROKER_PASSWORD", Broker.SERVER_PASSWORD)
                        .setVariable(
                                "NOVARIS_SMTP_PORT", firstServer.getSmtpServer().getPort())
                        .launch();
            }
            ApiClient first = firstServer.awaitReady().createClient(User.ADMIN);
            ApiClient second = secondServer.awaitReady().createClient(User.ADMIN);
            assertPauseAppliesToBothServers(first, second);

            var load = new MixedLoad(List.of(first, second));
            try (load) {
                load.awaitProgress("start");
                assertOneConcurrentPaymentPosts(first, second);
                master.getProcess().kill();
                load.awaitProgress("the kill of the master broker");
                secondServer.kill();
                load.awaitProgress("the kill of a server");
                postgres.restart();
                load.awaitProgress("PostgreSQL's crash and restart");
            }
            load.verifyRounds(first, firstServer.getSmtpServer());
            assertThat(first.get("/api/ops/dead-letters").getItems()).isEmpty();
        }
    }

    private static void assertPauseAppliesToBothServers(ApiClient first, ApiClient second) {
        await().until(() -> countDocumentConsumers(first) == 2);
        first.post("/api/ops/subscribers/documents/pause", "").expectStatus(204);
        await().until(() -> countDocumentConsumers(first) == 0);
        second.post("/api/ops/subscribers/documents/resume", "").expectStatus(204);
        await().until(() -> countDocumentConsumers(first) == 2);
    }

    private static int countDocumentConsumers(ApiClient api) {
        return api.get("/api/ops/destinations").getItems().stream()
                .filter(item -> item.path("name").asString().equals("novaris.events.documents"))
                .mapToInt(item -> item.path("consumers").asInt())
                .sum();
    }

    /** Posts a payment of 5,000 to each server concurrently, on a claim with a payable of 7,000. */
    private static void assertOneConcurrentPaymentPosts(ApiClient first, ApiClient second) {
        for (int race = 0; race < 10; race++) {
            String policy = Samples.issuePolicy(first);
            String claim = second.withHeader("Prefer", "wait=60")
                    .post("/api/claims", Samples.createClaimJson(policy, policy))
                    .expectStatus(201)
                    .getTextAt("/claimNumber");
            var secondStatus = CompletableFuture.supplyAsync(() ->
                    MixedLoad.postPayment(second.withNewIdempotencyKey(), claim).getStatus());
            int firstStatus =
                    MixedLoad.postPayment(first.withNewIdempotencyKey(), claim).getStatus();

            assertThat(List.of(firstStatus, secondStatus.join())).containsExactlyInAnyOrder(201, 409);
        }
    }
}
