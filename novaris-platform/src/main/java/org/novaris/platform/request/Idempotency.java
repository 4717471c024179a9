package org.novaris.platform.request;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;

/** Executes a write at most once per idempotency key. The key is stored in the same transaction as the change. */
@ApplicationScoped
public class Idempotency {
    @Inject
    Database database;

    /** Runs {@code work} as a write, or returns the stored result if the caller's key has already been used. */
    public <T> T executeIdempotently(Caller caller, Class<T> type, Function<WriteTransaction, T> work) {
        return executeIdempotently(caller, type, List.of(), work);
    }

    /** Prefetches {@code keys}, as in {@link Database#write(List, Function)}. */
    public <T> T executeIdempotently(
            Caller caller, Class<T> type, List<BatchLoader.Key<?, ?>> keys, Function<WriteTransaction, T> work) {
        IdempotencyKey key = caller.key();
        if (key == null) {
            return database.write(keys, work);
        }
        List<BatchLoader.Key<?, ?>> allKeys = new ArrayList<>(keys);
        allKeys.add(IdempotencyRecord.createLoaderKey(caller.account(), key));
        return database.write(
                allKeys,
                tx -> findStoredResult(tx, caller, type).orElseGet(() -> {
                    T result = work.apply(tx);
                    tx.insert(new IdempotencyRecord(caller.account(), key, result));
                    return result;
                }));
    }

    /** Runs {@code work}, which consists of several writes and must be resumable, and then stores the caller's key. */
    public <T> T executeResumableWork(Caller caller, Class<T> type, Supplier<T> work) {
        return database.read(tx -> findStoredResult(tx, caller, type)).orElseGet(() -> {
            T result = work.get();
            return executeIdempotently(caller, type, tx -> result);
        });
    }

    /** Returns the result stored for the caller's key. Rejects a key that was used for a different request. */
    public <T> Optional<T> findStoredResult(ReadTransaction tx, Caller caller, Class<T> type) {
        IdempotencyKey key = caller.key();
        return key == null
                ? Optional.empty()
                : tx.findByKey(IdempotencyRecord.createLoaderKey(caller.account(), key)).stream()
                        .findAny()
                        .map(record -> record.readResult(key, type));
    }
}
