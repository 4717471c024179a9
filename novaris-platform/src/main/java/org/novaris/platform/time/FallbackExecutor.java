package org.novaris.platform.time;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/** Runs a task on the default managed executor or, once that rejects tasks after SIGTERM, on a virtual thread. */
@ApplicationScoped
public class FallbackExecutor implements Executor {
    @Resource
    ManagedExecutorService managedExecutor;

    @Override
    public void execute(Runnable task) {
        try {
            managedExecutor.execute(task);
        } catch (RejectedExecutionException _) {
            // The caller may be the single timer thread, which would serialize the writes and prevent group commit.
            Thread.startVirtualThread(task);
        }
    }
}
