package org.novaris.platform.store;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;
import org.novaris.platform.trace.RequestId;

/** A queued write operation, with the future that completes once its commit is durable. */
final class Write<T extends @Nullable Object> {
    private final Function<WriteTransaction, T> work;
    private final List<BatchLoader.Key<?, ?>> keys;
    private final String requestId = RequestId.getCurrent();
    private final CompletableFuture<T> future = new CompletableFuture<>();
    private Runnable completion = () -> failFuture(SqlExceptionClassifier.createUnavailableError());

    Write(Function<WriteTransaction, T> work, List<BatchLoader.Key<?, ?>> keys) {
        this.work = work;
        this.keys = keys;
    }

    CompletableFuture<T> getFuture() {
        return future;
    }

    void declareKeys(WriteTransaction tx) {
        keys.forEach(tx::declareKey);
    }

    /** Runs {@code work} in {@code tx}. A {@link Refusal} forces a rollback only if {@code work} changed {@code tx}. */
    void runWork(WriteTransaction tx) {
        int initialChangeCount = tx.beginWrite();
        RequestId.setCurrent(requestId);
        try {
            T result = work.apply(tx);
            completion = () -> future.complete(result);
        } catch (Refusal refusal) {
            if (tx.getChangeCount() != initialChangeCount) {
                throw refusal;
            }
            setFailure(refusal);
        }
    }

    void setFailure(Throwable failure) {
        completion = () -> failFuture(failure);
    }

    void completeFuture() {
        completion.run();
    }

    void failFuture(Throwable failure) {
        future.completeExceptionally(failure);
    }
}
