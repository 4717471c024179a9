package org.novaris.platform.time;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.novaris.api.Refusal;

/**
 * Reports SIGTERM as soon as it arrives. Liberty waits 30 s for requests in flight, then closes their connections, and
 * calls {@code @PreDestroy} only after that; Jakarta EE has no earlier callback.
 */
@ApplicationScoped
public class ShutdownSignal {
    private static final Duration GRACE_PERIOD = Duration.ofSeconds(20);

    private final CompletableFuture<Long> receivedAtNanos = new CompletableFuture<>();

    @PostConstruct
    void registerHook() {
        Runnable hook = () -> receivedAtNanos.complete(System.nanoTime());
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(hook, "novaris-shutdown signal"));
        } catch (IllegalStateException _) {
            // The JVM is already shutting down.
            hook.run();
        }
    }

    public boolean isReceived() {
        return receivedAtNanos.isDone();
    }

    /** Runs {@code listener} on SIGTERM, on a thread without a Jakarta EE context. It must not block. */
    public void addListener(Runnable listener) {
        var _ = receivedAtNanos.thenRun(listener);
    }

    /** Throws once the grace period has expired, so that a long request such as an import can still get a response. */
    public void requireWithinGracePeriod() {
        if (isReceived() && System.nanoTime() - receivedAtNanos.join() > GRACE_PERIOD.toNanos()) {
            throw Refusal.ofUnavailable("The server is shutting down. Send the same request again later.");
        }
    }
}
