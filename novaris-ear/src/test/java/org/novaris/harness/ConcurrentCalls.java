package org.novaris.harness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** Runs calls on separate threads that a barrier releases simultaneously. */
public final class ConcurrentCalls {
    private ConcurrentCalls() {}

    public static <T> List<T> runAll(List<Supplier<T>> calls) {
        var barrier = new CyclicBarrier(calls.size());
        try (ExecutorService threads = Executors.newFixedThreadPool(calls.size())) {
            List<T> results = new ArrayList<>();
            for (Future<T> call : threads.invokeAll(calls.stream()
                    .<Callable<T>>map(supplier -> () -> {
                        barrier.await();
                        return supplier.get();
                    })
                    .toList())) {
                results.add(call.get());
            }
            return results;
        } catch (InterruptedException | ExecutionException e) {
            throw new AssertionError(e);
        }
    }

    public static <T> List<T> runCopies(int count, Supplier<T> call) {
        return runAll(Collections.nCopies(count, call));
    }
}
