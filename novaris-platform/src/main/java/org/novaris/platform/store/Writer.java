package org.novaris.platform.store;

import jakarta.persistence.OptimisticLockException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.hibernate.SessionFactory;
import org.hibernate.StaleStateException;
import org.hibernate.StatelessSession;
import org.hibernate.Transaction;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;
import org.novaris.platform.time.BackgroundLoop;

/**
 * The only thread that writes. It runs all queued writes serially in one transaction, commits, syncs once and then
 * completes their futures. Writes therefore need no row locks, and ids increase in commit order.
 */
final class Writer implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Writer.class.getName());
    private static final int MAX_BATCH_SIZE = 500;
    private static final int MAX_ATTEMPTS = 3;
    private static final Duration WRITE_TIMEOUT = Duration.ofSeconds(30);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(500);

    /** When a batch has run this long, the database is assumed to hang and callers fail before the write timeout. */
    private static final Duration STALL_TIMEOUT = Duration.ofSeconds(8);

    private final BlockingQueue<Write<?>> queue = new LinkedBlockingQueue<>();
    private final SessionFactory sessionFactory;
    private final Clock clock;
    private final Engine engine;
    private final ForeignKeys foreignKeys;
    private final BackgroundLoop loop;

    private volatile @Nullable Thread thread;
    private volatile @Nullable Long batchStartNanos;
    private volatile CompletableFuture<Boolean> durable = CompletableFuture.completedFuture(true);

    Writer(SessionFactory sessionFactory, Engine engine, Clock clock, ThreadFactory threadFactory) {
        this.sessionFactory = sessionFactory;
        this.engine = engine;
        this.clock = clock;
        try (StatelessSession session = sessionFactory.openStatelessSession()) {
            foreignKeys = session.doReturningWork(connection ->
                    new ForeignKeys(connection, sessionFactory.getMetamodel().getEntities()));
            // A killed server may have left a commit that is visible but not yet durable.
            session.doWork(engine::syncToDisk);
        }
        loop = BackgroundLoop.start(threadFactory, "database writer", Duration.ofMinutes(1), this::runLoopStep);
    }

    /** Queues {@code write}. The returned future completes on the writer thread. */
    <T extends @Nullable Object> CompletableFuture<T> submitWrite(Write<T> write) {
        requireNonWriterThread();
        queue.add(write);
        loop.wakeUp();
        return write.getFuture();
    }

    <T extends @Nullable Object> T submitAndWait(Write<T> write) {
        try {
            return waitForResult(submitWrite(write));
        } finally {
            if (!write.getFuture().isDone()) {
                queue.remove(write);
            }
        }
    }

    /** Blocks until every commit that is visible to readers is durable. */
    void waitUntilDurable() {
        waitForResult(durable);
    }

    Engine getEngine() {
        return engine;
    }

    void requireNonWriterThread() {
        if (Thread.currentThread().equals(thread)) {
            throw new IllegalStateException(
                    "Database.read or Database.write was called on the writer thread; use the WriteTransaction parameter.");
        }
    }

    private boolean runLoopStep() {
        thread = Thread.currentThread();
        return writeBatch();
    }

    private boolean writeBatch() {
        List<Write<?>> batch = new ArrayList<>();
        if (queue.drainTo(batch, MAX_BATCH_SIZE) == 0) {
            return false;
        }
        batchStartNanos = System.nanoTime();
        try (StatelessSession session = sessionFactory.openStatelessSession()) {
            List<Runnable> afterCommitActions = commitBatch(session, batch, 1);
            session.doWork(engine::syncToDisk);
            durable.complete(true);
            batch.forEach(Write::completeFuture);
            afterCommitActions.forEach(Runnable::run);
            return batch.size() == MAX_BATCH_SIZE;
        } finally {
            batchStartNanos = null;
            // A future is still incomplete here only if the database failed.
            Refusal unavailableError = SqlExceptionClassifier.createUnavailableError();
            batch.forEach(write -> write.failFuture(unavailableError));
            if (durable.completeExceptionally(unavailableError)) {
                durable = CompletableFuture.completedFuture(true);
            }
        }
    }

    /** Commits {@code batch} in one transaction or, if that fails, each write separately. Retries stale reads. */
    private List<Runnable> commitBatch(StatelessSession session, List<Write<?>> batch, int attempt) {
        Transaction transaction = session.beginTransaction();
        List<Runnable> afterCommitActions;
        try {
            session.doWork(engine::acquireWriteLock);
            var tx = new WriteTransaction(session, clock, foreignKeys);
            batch.forEach(write -> write.declareKeys(tx));
            batch.forEach(write -> write.runWork(tx));
            tx.flushForCommit();
            afterCommitActions = tx.getAfterCommitActions();
        } catch (RuntimeException | Error failure) {
            transaction.rollback();
            if (SqlExceptionClassifier.isTransientFailure(failure)) {
                throw failure;
            }
            if (batch.size() > 1) {
                return batch.stream()
                        .flatMap(write -> commitBatch(session, List.of(write), 1).stream())
                        .toList();
            }
            if (!isStaleWrite(failure)) {
                batch.getFirst().setFailure(failure);
                return List.of();
            }
            LOG.log(
                    Level.WARNING,
                    failure,
                    () -> "A write read a stale row and was rolled back, on attempt " + attempt + ".");
            if (attempt < MAX_ATTEMPTS) {
                return commitBatch(session, batch, attempt + 1);
            }
            batch.getFirst()
                    .setFailure(Refusal.ofUnavailable(
                            "The stored data changed during each of %d attempts, so nothing was written. Send the same request again."
                                    .formatted(MAX_ATTEMPTS)));
            return List.of();
        }
        if (engine.canReadUnsyncedCommits() && durable.isDone()) {
            durable = new CompletableFuture<>();
        }
        transaction.commit();
        return afterCommitActions;
    }

    private static boolean isStaleWrite(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .anyMatch(cause -> cause instanceof StaleStateException || cause instanceof OptimisticLockException);
    }

    private <T extends @Nullable Object> T waitForResult(CompletableFuture<T> future) {
        for (long remainingPolls = WRITE_TIMEOUT.toMillis() / POLL_INTERVAL.toMillis();
                remainingPolls > 0;
                remainingPolls--) {
            try {
                return future.get(POLL_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
            } catch (TimeoutException e) {
                Long startNanos = batchStartNanos;
                if (startNanos != null && System.nanoTime() - startNanos > STALL_TIMEOUT.toNanos()) {
                    break;
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        throw SqlExceptionClassifier.createUnavailableError();
    }

    /** Stops the writer thread, and then commits the writes that are still queued. */
    @Override
    public void close() {
        loop.close();
        if (batchStartNanos == null) {
            writeBatch();
        }
    }
}
