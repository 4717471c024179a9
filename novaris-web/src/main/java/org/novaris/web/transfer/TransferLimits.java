package org.novaris.web.transfer;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.novaris.api.Refusal;
import org.novaris.web.security.AuthenticatedUser;

/**
 * A bulkhead for blocking HTTP I/O. A transfer blocks a thread until its client finishes, so the number of concurrent
 * transfers of each caller is limited.
 */
@ApplicationScoped
public class TransferLimits {
    static final int MAX_PER_CALLER = 50;

    /**
     * The executor in {@code server.xml} reserves this many threads. Above it, each caller is limited to one transfer
     * of each kind.
     */
    static final int MAX_TOTAL = 150;

    /**
     * The maximum wait for a permit. A request does not wait if its caller has acquired no permit within this period.
     */
    private static final Duration TIMEOUT = Duration.ofMillis(500);

    /** Each kind is counted separately, so that a caller's slow files do not block its claims. */
    public enum Kind {
        UPLOAD,
        REQUEST_BODY,
        DOWNLOAD
    }

    @FunctionalInterface
    public interface Permit extends AutoCloseable {
        @Override
        void close();
    }

    private record Key(String caller, Kind kind) {}

    private record Usage(int count, long lastAcquiredNanos) {}

    private final Map<Key, Usage> usageByKey = new HashMap<>();
    private int totalCount;

    /**
     * Acquires a permit for the authenticated account, or else for the client's address. Throws a 503 {@link Refusal}
     * on timeout.
     */
    public Permit acquirePermit(HttpServletRequest request, Kind kind) {
        return acquirePermit(
                AuthenticatedUser.findUser(request)
                        .map(user -> "account " + user.name())
                        .orElseGet(() -> "address " + request.getRemoteAddr()),
                kind);
    }

    synchronized Permit acquirePermit(String caller, Kind kind) {
        var key = new Key(caller, kind);
        long startNanos = System.nanoTime();
        Usage usage = usageByKey.get(key);
        while (usage != null && (usage.count() >= MAX_PER_CALLER || totalCount >= MAX_TOTAL)) {
            long now = System.nanoTime();
            long remainingNanos = TIMEOUT.toNanos() - Math.max(now - startNanos, now - usage.lastAcquiredNanos());
            if (remainingNanos <= 0 || !waitForRelease(remainingNanos)) {
                throw Refusal.ofUnavailable(
                        "The %s has %d transfers of the kind '%s' in progress, which is its limit. Send the request again when one has ended."
                                .formatted(
                                        caller,
                                        usage.count(),
                                        kind.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
            }
            usage = usageByKey.get(key);
        }
        usageByKey.put(key, new Usage(usage == null ? 1 : usage.count() + 1, System.nanoTime()));
        totalCount++;
        return () -> releasePermit(key);
    }

    private boolean waitForRelease(long timeoutNanos) {
        try {
            TimeUnit.NANOSECONDS.timedWait(this, timeoutNanos);
            return true;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private synchronized void releasePermit(Key key) {
        usageByKey.computeIfPresent(
                key, (_, usage) -> usage.count() == 1 ? null : new Usage(usage.count() - 1, usage.lastAcquiredNanos()));
        totalCount--;
        notifyAll();
    }
}
