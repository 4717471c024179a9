package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createClaimJson;
import static org.novaris.harness.Samples.createPolicyJson;

import jakarta.jms.MessageConsumer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Broker;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.DedicatedPostgres;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Samples;
import org.novaris.harness.User;

/** Tests recovery without a restart from database outages, broker outages and a full intake backlog, under load. */
@AnyDatabase
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OutageIT {
    static final int BACKLOG_LIMIT = 200;

    @AutoClose
    static final Broker BROKER = new Broker("single.xml");

    @AutoClose
    static final FaultTestFixture FIXTURE = new FaultTestFixture();

    @AutoClose
    static DedicatedPostgres postgres;

    static FaultInjectingProxy databaseProxy;
    static FaultInjectingProxy brokerProxy;

    final ApiClient api = FIXTURE.createAdminClient();

    @BeforeAll
    static void startServers() {
        postgres = new DedicatedPostgres();
        BROKER.start();
        brokerProxy = new FaultInjectingProxy(BROKER.getPort());
        databaseProxy = new FaultInjectingProxy(postgres.getPort());
        postgres.configureServer(FIXTURE.server(), "postgres")
                .setVariable("NOVARIS_DB_URL", "jdbc:postgresql://127.0.0.1:" + databaseProxy.getPort() + "/postgres")
                .setVariable("NOVARIS_INTAKE_BACKLOG", BACKLOG_LIMIT)
                .setVariable("NOVARIS_BROKER_URL", "failover:(tcp://127.0.0.1:" + brokerProxy.getPort() + ")")
                .setVariable("NOVARIS_BROKER_USER", "novaris:server")
                .setVariable("NOVARIS_BROKER_PASSWORD", Broker.SERVER_PASSWORD)
                .start();
    }

    @AfterEach
    void restoreProxies() {
        databaseProxy.restoreForwarding();
        brokerProxy.restoreForwarding();
    }

    @Test
    void recoversFromDroppedDatabaseConnections() throws Exception {
        String reference = createUniqueId("partner");
        try (var load = new RecordingLoadGenerator(api, 4, Duration.ZERO);
                JmsClient partner = BROKER.connectAs(User.PARTNER)) {
            load.awaitAcknowledgements(30);
            databaseProxy.dropConnections();

            partner.sendMessage("novaris.claims.intake", createClaimJson(reference, reference));
            expectRejections();
            OutageAssertions.awaitReadiness(FIXTURE.server(), 503);

            assertRecovery(load);
            assertThat(JmsClient.receiveMessage(partner.createConsumer("novaris.claims.reply.partner"))
                            .getStringProperty("status"))
                    .isEqualTo("201");
        }
    }

    /** A replayed dead letter is a persistent message of the servers' account, and the only copy of its claim. */
    @Test
    void retriesReplayedClaimAndRejectsInvalidClaimOnceDuringDatabaseOutage() throws Exception {
        String reference = createUniqueId("replayed");
        String envelope = """
        {"id": "%s", "caller": {"account": "admin", "roles": ["ADJUSTER"]},
         "received": "2025-06-01", "requestId": "%s"}""".formatted(UUID.randomUUID(), reference);
        String replyQueue = "novaris.claims.reply.other-partner";
        Path requestLog = FIXTURE.server().getDataDirectory().resolve("logs/requests-0.log");
        try (var server = new JmsClient(BROKER.getUrl(), "novaris:server", Broker.SERVER_PASSWORD);
                JmsClient partner = BROKER.connectAs(User.OTHER_PARTNER)) {
            databaseProxy.dropConnections();
            partner.sendMessage("novaris.claims.intake", "not a claim");
            server.sendMessage(
                    JmsClient.createDestination("novaris.claims.intake"),
                    server.createTextMessage(
                            createClaimJson(reference, reference),
                            "novarisSubmission",
                            envelope,
                            "requestId",
                            reference));
            await().until(() -> Files.readString(requestLog).contains(reference + " delivered to intake, attempt 3"));
            restoreProxies();
            OutageAssertions.awaitReadiness(FIXTURE.server(), 200);

            await().ignoreExceptions()
                    .until(() -> FIXTURE.listAll("/api/claims?policyNumber=" + reference)
                                    .size()
                            == 1);
            try (MessageConsumer replies = partner.createConsumer(replyQueue)) {
                assertThat(JmsClient.receiveMessage(replies).getStringProperty("status"))
                        .isEqualTo("400");
            }
            await().until(
                            () -> api.post("/api/ops/dead-letters/discard", "{\"source\": \"intake\"}")
                                    .getTextAt("/count"),
                            "1"::equals);
            assertThat(server.drainQueue(replyQueue)).isEmpty();
        }
    }

    @Test
    void recoversFromUnresponsiveDatabase() throws Exception {
        try (var load = new RecordingLoadGenerator(api, 4, Duration.ZERO)) {
            load.awaitAcknowledgements(30);
            databaseProxy.suspendForwarding();

            expectRejections();

            assertRecovery(load);
        }
    }

    /** New sessions stay read-only after the setting is reset, as sessions on a demoted primary do. */
    @Test
    void treatsReadOnlyDatabaseAsOutage() throws Exception {
        try (var load = new RecordingLoadGenerator(api, 4, Duration.ZERO);
                var connection = DriverManager.getConnection(
                        "jdbc:postgresql://127.0.0.1:" + postgres.getPort() + "/postgres", "novaris", "novaris");
                var sql = connection.createStatement()) {
            load.awaitAcknowledgements(30);
            sql.execute("alter database postgres set default_transaction_read_only = on");
            try {
                databaseProxy.dropConnections();
                databaseProxy.restoreForwarding();
                await().until(() -> FIXTURE.server().readLog().contains("read-only transaction"));

                OutageAssertions.assertUnavailable(
                        "database",
                        () -> api.post("/api/claims", createClaimJson("any", "")),
                        () -> api.post("/api/policies", createPolicyJson(createUniqueId("refused"))));
                OutageAssertions.awaitReadiness(FIXTURE.server(), 503);
            } finally {
                sql.execute("alter database postgres reset default_transaction_read_only");
            }

            assertRecovery(load);
        }
    }

    @Test
    void recoversFromBrokerOutage() throws Exception {
        try (var load = new RecordingLoadGenerator(api, 4, Duration.ZERO);
                JmsClient operator = BROKER.connectAs(User.OPERATOR)) {
            operator.sendMessage("novaris.events.documents", "not an event");
            await().until(() -> FIXTURE.listAll("/api/ops/dead-letters").size() == 1);
            load.awaitAcknowledgements(30);
            brokerProxy.dropConnections();
            OutageAssertions.awaitReadiness(FIXTURE.server(), 503);

            OutageAssertions.assertUnavailable(
                    "broker",
                    () -> api.get("/metrics"),
                    () -> api.post("/api/claims", createClaimJson("any", "")),
                    () -> api.withHeader("Prefer", "wait=1").post("/api/claims", createClaimJson("any", "")),
                    () -> api.withHeader("Prefer", "respond-async").post("/api/claims", createClaimJson("any", "")),
                    () -> api.post("/api/ops/dead-letters/replay", "{\"source\": \"documents\"}"));
            String number = createUniqueId("meanwhile");
            api.post("/api/policies", createPolicyJson(number)).expectStatus(201);
            assertThat(api.post("/api/ops/dead-letters/discard", "{\"source\": \"documents\"}")
                            .getTextAt("/count"))
                    .isEqualTo("1");

            assertRecovery(load);
            await().until(() -> !FIXTURE.smtp()
                    .getMessagesTo(Samples.getHolderEmail(number))
                    .isEmpty());
        }
    }

    /** Kills the server between an event's commit and its publication, which a randomly timed kill rarely does. */
    @Test
    void publishesInFlightEventAfterKill() {
        String number = createUniqueId("underway");
        try (var _ = ConcurrentReaders.followNewestClaims(api)) {
            brokerProxy.suspendForwarding();
            api.post("/api/policies", createPolicyJson(number)).expectStatus(201);
            OutageAssertions.awaitReadiness(FIXTURE.server(), 503);

            FIXTURE.server().kill();
            restoreProxies();
            FIXTURE.server().start();
        }

        await().until(() ->
                FIXTURE.smtp().getMessagesTo(Samples.getHolderEmail(number)).size() == 1);
    }

    /** Runs last, because the backlog count is updated with a delay and would cause 503 responses in other tests. */
    @Test
    @Order(Integer.MAX_VALUE)
    void rejectsSubmissionsAtBacklogLimit() throws Exception {
        Callable<ApiResponse> submit = () -> api.withHeader("Prefer", "respond-async")
                .post("/api/claims", createClaimJson(createUniqueId("many"), ""));
        List<String> accepted = new ArrayList<>();
        FIXTURE.pauseSubscribers("intake");
        for (ApiResponse response = submit.call(); response.getStatus() != 503; response = submit.call()) {
            accepted.add(response.expectStatus(202).getHeader("Location"));
            assertThat(accepted).hasSizeLessThan(2 * BACKLOG_LIMIT);
        }

        OutageAssertions.assertUnavailable(
                "limit of " + BACKLOG_LIMIT, () -> await().until(submit, response -> response.getStatus() != 202));

        FIXTURE.resumeSubscribers("intake");
        assertThat(accepted)
                .isNotEmpty()
                .map(location -> ConsistencyCheck.awaitClaimNumber(FIXTURE, location))
                .doesNotHaveDuplicates();
        await().until(submit, response -> response.getStatus() == 202);
    }

    private void expectRejections() throws Exception {
        OutageAssertions.assertUnavailable(
                "database",
                () -> api.get("/api/claims"),
                () -> api.get("/metrics"),
                () -> api.post("/api/claims", createClaimJson("any", "")),
                () -> api.withHeader("Prefer", "respond-async").post("/api/claims", createClaimJson("any", "")),
                () -> api.post("/api/policies", createPolicyJson(createUniqueId("refused"))));
    }

    private void assertRecovery(RecordingLoadGenerator load) throws Exception {
        restoreProxies();
        OutageAssertions.awaitReadiness(FIXTURE.server(), 200);
        load.awaitAcknowledgements(30);
        new ConsistencyCheck(FIXTURE).verifyAll(load.finishScenarios());
    }
}
