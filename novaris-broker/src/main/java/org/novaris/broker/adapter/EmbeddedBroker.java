package org.novaris.broker.adapter;

import java.io.File;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.util.ServiceSupport;

/**
 * The broker that runs in the server's JVM. ActiveMQ stops permanently when it cannot write its store, so this class
 * starts a new broker on the same store when disk space is available. Consumers and producers reconnect automatically.
 */
final class EmbeddedBroker implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(EmbeddedBroker.class.getName());
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(1);

    /** The size of two journal files. A broker that starts with less free space reduces its store limit to zero. */
    private static final long MIN_FREE_BYTES = 64 << 20;

    private final Supplier<BrokerService> loader;
    private final ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
    private final File storeDirectory;
    private BrokerService broker;
    private boolean closed;

    /** Throws if the first start fails. Restarts inherit the calling thread's context class loader. */
    EmbeddedBroker(Supplier<BrokerService> loader) throws Exception {
        this.loader = loader;
        broker = loader.get();
        broker.start();
        storeDirectory = broker.getPersistenceAdapter().getDirectory();
        var _ = scheduler.scheduleWithFixedDelay(
                this::restartIfStopped, 0, POLL_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
    }

    synchronized String getBrokerName() {
        return broker.getBrokerName();
    }

    private synchronized void restartIfStopped() {
        try {
            if (!closed && broker.isStopped() && storeDirectory.getUsableSpace() >= MIN_FREE_BYTES) {
                broker = loader.get();
                broker.start();
                LOG.warning("The embedded broker had stopped and has been restarted.");
            }
        } catch (Exception e) {
            LOG.log(Level.WARNING, "The embedded broker failed to restart; it will be retried.", e);
            ServiceSupport.dispose(broker);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        scheduler.shutdown();
        ServiceSupport.dispose(broker);
    }
}
