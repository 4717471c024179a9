package org.novaris.imports;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.BeforeDestroyed;
import jakarta.enterprise.event.Observes;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.novaris.api.Refusal;

/** Limits the load of concurrent imports: they share a memory limit, and only one chunk is processed at a time. */
@ApplicationScoped
class ImportThrottle {

    private static final int MEMORY_LIMIT_MEGABYTES = 600;

    private static final int MIN_RESERVATION_MEGABYTES = 20;

    @Resource
    ManagedExecutorService executor;

    private final Semaphore memoryPermits = new Semaphore(MEMORY_LIMIT_MEGABYTES, true);
    private final Lock chunkLock = new ReentrantLock(true);
    private volatile boolean stopping;

    /** The memory permits that one import holds. */
    final class MemoryReservation implements AutoCloseable {
        private int reservedMegabytes;

        private MemoryReservation(int megabytes) {
            reservedMegabytes = megabytes;
        }

        void shrinkTo(long bytes) {
            releaseExcess(Math.min(reservedMegabytes, toReservedMegabytes(bytes)));
        }

        @Override
        public void close() {
            releaseExcess(0);
        }

        private void releaseExcess(int megabytes) {
            memoryPermits.release(reservedMegabytes - megabytes);
            reservedMegabytes = megabytes;
        }
    }

    /** Blocks until {@code bytes} of the memory limit are available, and throws a 503 error after 30 seconds. */
    MemoryReservation reserveMemory(long bytes) {
        try {
            if (memoryPermits.tryAcquire(toReservedMegabytes(bytes), 30, TimeUnit.SECONDS)) {
                return new MemoryReservation(toReservedMegabytes(bytes));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Refusal.ofUnavailable(
                "Timed out after 30 s waiting for %d MB of the %d MB import memory limit. Retry when the running imports have finished."
                        .formatted(toReservedMegabytes(bytes), MEMORY_LIMIT_MEGABYTES));
    }

    private static int toReservedMegabytes(long bytes) {
        return Math.clamp(bytes >> 20, MIN_RESERVATION_MEGABYTES, MEMORY_LIMIT_MEGABYTES);
    }

    /** Runs {@code chunk} on the managed executor, holding the lock that all imports share. */
    <T> CompletableFuture<T> submitChunk(Supplier<T> chunk) {
        return executor.supplyAsync(() -> runWithLock(chunk));
    }

    private <T> T runWithLock(Supplier<T> chunk) {
        chunkLock.lock();
        try {
            if (stopping) {
                throw Refusal.ofUnavailable("The server is stopping.");
            }
            return chunk.get();
        } finally {
            chunkLock.unlock();
        }
    }

    void onShutdown(@Observes @BeforeDestroyed(ApplicationScoped.class) Object event) {
        stopping = true;
    }
}
