package org.novaris.platform.time;

import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.enterprise.context.Dependent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs the periodic tasks of one startup bean on the server's managed scheduled executor, and stops them when that bean
 * is destroyed.
 */
@Dependent
public class TaskScheduler {
    @FunctionalInterface
    public interface Task {
        void run() throws Exception;
    }

    private final List<BackgroundLoop> loops = new ArrayList<>();

    @Resource
    ManagedScheduledExecutorService executor;

    /** Runs {@code task} now, and again {@code interval} after each run. {@code name} identifies it in the log. */
    public void scheduleTask(String name, Duration interval, Task task) {
        scheduleLoop(name, interval, () -> {
            task.run();
            return false;
        });
    }

    /** Like {@link #scheduleTask}, for a step that reports pending work or that is woken up. */
    public BackgroundLoop scheduleLoop(String name, Duration interval, BackgroundLoop.Step step) {
        loops.add(new BackgroundLoop(executor, name, interval, step));
        return loops.getLast();
    }

    /** Stops all tasks. A bean calls this itself only to stop them before it closes a resource that they use. */
    @PreDestroy
    public void stopTasks() {
        loops.forEach(BackgroundLoop::close);
        loops.clear();
    }
}
