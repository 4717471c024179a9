package org.novaris.web.metrics;

import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Exports the usage of Liberty's connection pools and thread pool. It does not use the feature {@code monitor-1.0},
 * which adds a servlet filter and a Jakarta REST filter to every request.
 */
final class PoolMetrics {
    private static final String CONNECTION_POOLS = "WebSphere:type=com.ibm.ws.jca.cm.mbean.ConnectionManagerMBean,*";

    /** The number of stack frames that includes {@code ThreadPoolExecutor.getTask} for an idle thread. */
    private static final int IDLE_STACK_DEPTH = 12;

    private PoolMetrics() {}

    static void registerMetrics(PrometheusRegistry registry) {
        registerConnectionGauge(registry, "novaris_pool_connections", "Open connections.", "size");
        registerConnectionGauge(
                registry, "novaris_pool_connections_idle", "Open connections that are not in use.", "available");
        registerConnectionGauge(
                registry, "novaris_pool_connections_max", "The maximum number of connections.", "maxSize");
        GaugeWithCallback.builder()
                .name("novaris_pool_threads")
                .help("Threads of the pool that runs HTTP requests and listeners.")
                .labelNames("state")
                .callback(gauge -> countPoolThreads()
                        .forEach((idle, count) -> gauge.call(count.doubleValue(), idle ? "idle" : "active")))
                .register(registry);
    }

    private static void registerConnectionGauge(
            PrometheusRegistry registry, String name, String help, String attribute) {
        GaugeWithCallback.builder()
                .name(name)
                .help(help)
                .labelNames("pool")
                .callback(gauge -> readConnectionPools(attribute, gauge))
                .register(registry);
    }

    private static void readConnectionPools(String attribute, GaugeWithCallback.Callback gauge) {
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        try {
            for (ObjectName pool : server.queryNames(new ObjectName(CONNECTION_POOLS), null)) {
                gauge.call(
                        Double.parseDouble(server.getAttribute(pool, attribute).toString()),
                        pool.getKeyProperty("jndiName"));
            }
        } catch (JMException e) {
            throw new IllegalStateException("Cannot read the attribute " + attribute + " of a connection pool.", e);
        }
    }

    /** Returns the number of idle threads under the key {@code true}, and that of active threads under {@code false}. */
    private static Map<Boolean, Long> countPoolThreads() {
        return Stream.of(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false, IDLE_STACK_DEPTH))
                .filter(thread -> thread.getThreadName().startsWith("Default Executor-thread-"))
                .collect(Collectors.partitioningBy(PoolMetrics::isIdle, Collectors.counting()));
    }

    private static boolean isIdle(ThreadInfo thread) {
        return Stream.of(thread.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("getTask"));
    }
}
