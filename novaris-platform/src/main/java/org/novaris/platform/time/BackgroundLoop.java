package org.novaris.platform.time;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import jakarta.enterprise.concurrent.ManagedExecutorService;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor.DiscardPolicy;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Runs a step with a fixed delay on a scheduled executor. Unlike a plain schedule, it continues after an exception and
 * logs only the first of a series. It never interrupts a step, because an interrupt during file I/O closes H2.
 */
public final class BackgroundLoop implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(BackgroundLoop.class.getName());
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

    @FunctionalInterface
    public interface Step {
        /** Returns true if more work is pending, so that the step runs again immediately. */
        boolean run() throws Exception;
    }

    private final Lock runLock = new ReentrantLock();
    private final AtomicBoolean wakeUpPending = new AtomicBoolean();
    private final ScheduledExecutorService executor;
    private final String name;
    private final Step step;
    private final Future<?> schedule;
    private volatile boolean closed;
    private boolean failing;

    BackgroundLoop(ScheduledExecutorService executor, String name, Duration interval, Step step) {
        this.executor = executor;
        this.name = name;
        this.step = step;
        schedule = executor.scheduleWithFixedDelay(this::runSteps, 0, interval.toMillis(), MILLISECONDS);
    }

    /**
     * Starts a loop on a dedicated thread. Use it only for a step that requests wait for, or that holds a connection
     * between runs; {@link TaskScheduler} runs all others.
     */
    public static BackgroundLoop start(ThreadFactory threadFactory, String name, Duration interval, Step step) {
        ThreadFactory namingFactory = worker -> {
            Thread thread = threadFactory.newThread(worker);
            thread.setName("novaris-" + name);
            return thread;
        };
        return new BackgroundLoop(
                new ScheduledThreadPoolExecutor(1, namingFactory, new DiscardPolicy()), name, interval, step);
    }

    /** Runs the step without waiting for the rest of the interval. */
    public void wakeUp() {
        if (!wakeUpPending.getAndSet(true)) {
            // Liberty's execute rejects tasks after SIGTERM, but its schedule does not.
            var _ = executor.schedule(this::runSteps, 0, MILLISECONDS);
        }
    }

    private void runSteps() {
        runLock.lock();
        try {
            wakeUpPending.set(false);
            for (boolean hasMoreWork = true; hasMoreWork && !closed; ) {
                hasMoreWork = step.run();
                if (failing) {
                    LOG.info(() -> "The background task '%s' has recovered.".formatted(name));
                }
                failing = false;
            }
        } catch (Exception | Error e) {
            if (!failing && !closed) {
                LOG.log(Level.WARNING, e, () -> "The background task '%s' failed and will be retried.".formatted(name));
            }
            failing = true;
        } finally {
            runLock.unlock();
        }
    }

    /** Cancels the schedule, and waits up to 10 s for a running step to finish. */
    @Override
    public void close() {
        closed = true;
        schedule.cancel(/* mayInterruptIfRunning= */ false);
        if (!(executor instanceof ManagedExecutorService)) {
            executor.shutdown();
        }
        try {
            if (runLock.tryLock(STOP_TIMEOUT.toMillis(), MILLISECONDS)) {
                runLock.unlock();
            } else {
                LOG.warning(() ->
                        "The background task '%s' did not stop within %d s.".formatted(name, STOP_TIMEOUT.toSeconds()));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
