package org.novaris.platform.outbound;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongSupplier;

/** Grants at most a given number of permits in any minute. */
public final class RateLimiter {
    /** One second over a minute, because the receiver counts a message slightly after its permit was granted. */
    private static final long WINDOW_NANOS = Duration.ofSeconds(61).toNanos();

    private final Deque<Long> grantTimes = new ArrayDeque<>();
    private final int permitsPerMinute;
    private final LongSupplier nanoClock;

    /** If {@code permitsPerMinute} is 0, there is no limit. */
    public RateLimiter(int permitsPerMinute, LongSupplier nanoClock) {
        this.permitsPerMinute = permitsPerMinute;
        this.nanoClock = nanoClock;
    }

    public synchronized int countAvailablePermits() {
        long now = nanoClock.getAsLong();
        while (!grantTimes.isEmpty() && now - grantTimes.getFirst() >= WINDOW_NANOS) {
            grantTimes.removeFirst();
        }
        return permitsPerMinute > 0 ? permitsPerMinute - grantTimes.size() : Integer.MAX_VALUE;
    }

    public synchronized boolean tryAcquire() {
        return permitsPerMinute <= 0 || (countAvailablePermits() > 0 && grantTimes.add(nanoClock.getAsLong()));
    }
}
