package org.novaris.web.rest;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The thread pool that writes asynchronous responses.
 *
 * <p>Liberty's default pool is unsuitable: a thread that has served HTTP can retain the context of an earlier request,
 * and then fails to set a header, so that the client receives an empty 200.
 */
@ApplicationScoped
class AsyncResponseExecutor implements Executor {
    private static final int THREAD_COUNT = 8;

    @Resource
    ManagedThreadFactory threadFactory;

    private ThreadPoolExecutor pool;

    @PostConstruct
    void startPool() {
        pool = new ThreadPoolExecutor(
                THREAD_COUNT,
                THREAD_COUNT,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                threadFactory,
                (task, executor) -> task.run());
        // After SIGTERM the factory creates no threads, but in-flight requests still need responses.
        pool.prestartAllCoreThreads();
    }

    @PreDestroy
    void stopPool() {
        pool.shutdown();
    }

    @Override
    public void execute(Runnable task) {
        pool.execute(task);
    }
}
