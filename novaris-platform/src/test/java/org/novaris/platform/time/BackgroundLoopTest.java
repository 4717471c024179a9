package org.novaris.platform.time;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BackgroundLoopTest {
    private static final Duration LONG_INTERVAL = Duration.ofHours(1);

    private final AtomicInteger runCount = new AtomicInteger();

    @Test
    void continuesScheduleAfterException() {
        try (var _ = BackgroundLoop.start(Thread::new, "test", Duration.ofMillis(1), () -> {
            throw new IllegalStateException("injected failure " + runCount.incrementAndGet());
        })) {
            await().until(() -> runCount.get() >= 3);
        }
    }

    @Test
    void repeatsStepWithoutDelayWhileWorkIsPending() {
        try (var _ = BackgroundLoop.start(Thread::new, "test", LONG_INTERVAL, () -> runCount.incrementAndGet() < 3)) {
            await().until(() -> runCount.get() == 3);
        }
    }

    @Test
    void runsAgainAfterWakeUpDuringStep() {
        var stepPermits = new Semaphore(0);
        try (var loop = BackgroundLoop.start(Thread::new, "test", LONG_INTERVAL, () -> {
            stepPermits.acquire();
            runCount.incrementAndGet();
            return false;
        })) {
            await().until(stepPermits::hasQueuedThreads);

            loop.wakeUp();
            stepPermits.release(2);

            await().until(() -> runCount.get() == 2);
        }
    }

    @Test
    void waitsForRunningStepWithoutInterruptingIt() throws Exception {
        var stepPermits = new Semaphore(0);
        var loop = BackgroundLoop.start(Thread::new, "test", LONG_INTERVAL, () -> {
            stepPermits.acquire();
            runCount.incrementAndGet();
            return true;
        });
        await().until(stepPermits::hasQueuedThreads);
        var runCountAfterClose = new CompletableFuture<Integer>();

        Thread closingThread = Thread.ofPlatform().start(() -> {
            loop.close();
            runCountAfterClose.complete(runCount.get());
        });
        await().until(() -> closingThread.getState() == Thread.State.TIMED_WAITING);
        stepPermits.release(2);

        assertThat(runCountAfterClose.get(10, SECONDS)).isOne();
    }
}
