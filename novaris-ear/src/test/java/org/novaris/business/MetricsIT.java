package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.harness.Server;
import org.novaris.harness.User;

class MetricsIT {
    private final Server server = Server.getShared();

    private double readMetric(String series) {
        String text = server.createClient(User.OPERATOR)
                .get("/metrics")
                .expectStatus(200)
                .getText();
        return text.lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .findFirst()
                .orElseThrow(() -> new AssertionError(series + " is not in " + text));
    }

    @Test
    void countsAndTimesClaim() {
        String unmatched = "novaris_claims_registered_total{outcome=\"POLICY_UNMATCHED\"}";
        double counted = readMetric(unmatched);
        double timed = readMetric("novaris_intake_seconds_count");

        new CustomerFixture().registerClaim("2025-05-20", 1);

        await().until(() -> readMetric(unmatched) == counted + 1);
        assertThat(readMetric("novaris_intake_seconds_count")).isEqualTo(timed + 1);
    }

    @Test
    void reportsBacklogOfPausedSubscriber() {
        server.createClient(User.OPERATOR)
                .post("/api/ops/subscribers/documents/pause", "")
                .expectStatus(204);
        try {
            new CustomerFixture().issueDefaultPolicy();

            assertThat(readMetric("novaris_subscriber_paused{subscriber=\"documents\"}"))
                    .isOne();
            assertThat(readMetric("novaris_subscriber_paused{subscriber=\"intake\"}"))
                    .isZero();
            await().until(() -> readMetric("novaris_queue_depth{queue=\"novaris.events.documents\"}") >= 1);
            await().until(() ->
                    readMetric("novaris_queue_oldest_age_seconds{queue=\"novaris.events.documents\"}") >= 1);
            await().until(() ->
                    readMetric("novaris_events_unpublished") + readMetric("novaris_mail_unsent{status=\"PENDING\"}")
                            == 0);
        } finally {
            server.createClient(User.OPERATOR)
                    .post("/api/ops/subscribers/documents/resume", "")
                    .expectStatus(204);
        }
    }

    @Test
    void reportsJvmMemoryAndThreadPool() {
        assertThat(readMetric("jvm_memory_used_bytes{area=\"heap\"}")).isPositive();
        // The scrape itself runs on a thread of this pool.
        assertThat(readMetric("novaris_pool_threads{state=\"active\"}")).isPositive();
        assertThat(readMetric("novaris_pool_threads{state=\"idle\"}")).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"jdbc/novaris, 32", "jms/novaris/connectionFactory, 300"})
    void reportsConnectionPool(String jndiName, double maxPoolSize) {
        String labels = "{pool=\"" + jndiName + "\"}";

        assertThat(readMetric("novaris_pool_connections_max" + labels)).isEqualTo(maxPoolSize);
        assertThat(readMetric("novaris_pool_connections" + labels)).isBetween(1.0, maxPoolSize);
        assertThat(readMetric("novaris_pool_connections_idle" + labels)).isBetween(0.0, maxPoolSize);
    }

    @Test
    void requiresOperatorRole() {
        server.createAnonymousClient().get("/metrics").expectStatus(401);
        server.createClient(User.ADJUSTER).get("/metrics").expectStatus(403);
    }
}
