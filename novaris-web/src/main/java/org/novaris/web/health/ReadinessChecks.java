package org.novaris.web.health;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;
import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.Session;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.novaris.platform.store.Database;

/** Probes the database and the broker. The endpoint is unauthenticated, so it reports only which of them is down. */
@ApplicationScoped
class ReadinessChecks {
    private static final long PROBE_TIMEOUT_SECONDS = 3;

    /**
     * The latest probe for each check. A probe that is still running is awaited again, so that an outage occupies at
     * most one thread for each check.
     */
    private final Map<String, Future<?>> probes = new ConcurrentHashMap<>();

    @Resource(lookup = "jms/novaris/connectionFactory", shareable = false)
    ConnectionFactory connectionFactory;

    @Resource
    ManagedExecutorService executor;

    @Inject
    Database database;

    /** Probes with an empty write transaction, because a read-only database cannot register claims. */
    @Produces
    @Readiness
    HealthCheck createDatabaseCheck() {
        return () -> runProbe("database", () -> database.write(tx -> true));
    }

    @Produces
    @Readiness
    HealthCheck createBrokerCheck() {
        return () -> runProbe("broker", () -> {
            try (Connection connection = connectionFactory.createConnection();
                    Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE)) {
                // Creating and deleting a temporary queue requires a round trip to the broker and leaves no state.
                session.createTemporaryQueue().delete();
                return true;
            }
        });
    }

    private HealthCheckResponse runProbe(String name, Callable<Boolean> probe) {
        try {
            probes.compute(name, (key, last) -> last == null || last.isDone() ? executor.submit(probe) : last)
                    .get(PROBE_TIMEOUT_SECONDS, TimeUnit.SECONDS);
            return HealthCheckResponse.up(name);
        } catch (ExecutionException | TimeoutException e) {
            return HealthCheckResponse.down(name);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return HealthCheckResponse.down(name);
        }
    }
}
