package org.novaris.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.novaris.harness.JmsClient;
import org.novaris.harness.ReleasedFixture;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.json.JsonMapper;

/** Converts the events and policy changes of release 4c3b43f, which stored each event as the whole CloudEvent. */
class EventUpgradeIT {
    /** Repeats the steps of one claim, so that its events span several chunks of the upgrade. */
    private static final String COPY_EVENTS = """
            insert into stored_event
            select e.id + s.n * cast(100000000 as bigint), type, policy_number, product, claim_id, origin, unclaimed,
                recorded_by, request_id,
                replace(body, concat('"id":"', e.id), concat('"id":"', e.id + s.n * cast(100000000 as bigint)))
            from stored_event e cross join generate_series(1, 150) s (n)
            where type <> 'claim.registered' and claim_id = (select id from stored_claim where reference = 'HANDLED')""";

    @Test
    void replaysEveryStoredEventUnchangedAndStoresNoPersonalDataInHistory() throws Exception {
        try (var fixture = ReleasedFixture.restore()) {
            Server server = fixture.server();
            try (var connection = server.connectToDatabase();
                    var statement = connection.createStatement()) {
                assertThat(statement.executeUpdate(COPY_EVENTS)).isGreaterThan(1000);
            }
            Map<Long, String> releasedBodies = selectBodies(server, "stored_event");
            assertThat(releasedBodies.values()).anyMatch(body -> body.contains("@example.org"));

            Map<Long, String> replayedBodies = new HashMap<>();
            try (var operator = new JmsClient(server.start().getBrokerUrl(), User.OPERATOR)) {
                var consumer = operator.createConsumer("Consumer.replay.VirtualTopic.novaris.policyEvents");
                server.createClient(User.OPERATOR)
                        .post("/api/ops/replays", "{\"since\": \"2000-01-01T00:00:00Z\"}")
                        .expectStatus(200);
                while (!replayedBodies.keySet().containsAll(releasedBodies.keySet())) {
                    String body = JmsClient.receiveMessage(consumer).getText();
                    replayedBodies.put(
                            JsonMapper.shared().readTree(body).get("id").asLong(), body);
                }
            }
            assertThat(releasedBodies)
                    .allSatisfy((id, body) -> assertThat(replayedBodies.get(id)).isEqualTo(body));

            server.stop();
            for (String table : new String[] {"stored_event", "policy_change"}) {
                assertThat(selectBodies(server, table).values())
                        .isNotEmpty()
                        .noneMatch(body -> body.matches(".*(@example|\"(name|email|description|payee|note)\":).*"));
            }
        }
    }

    private static Map<Long, String> selectBodies(Server server, String table) throws SQLException {
        Map<Long, String> bodiesById = new HashMap<>();
        try (var connection = server.connectToDatabase();
                var statement = connection.createStatement();
                var rows = statement.executeQuery("select id, body from " + table)) {
            while (rows.next()) {
                bodiesById.put(rows.getLong(1), rows.getString(2));
            }
        }
        return bodiesById;
    }
}
