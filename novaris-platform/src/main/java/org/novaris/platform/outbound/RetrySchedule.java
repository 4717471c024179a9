package org.novaris.platform.outbound;

import java.time.Duration;

/** The delays between attempts. The retry period is their sum, so neither downtime nor a clock change shortens it. */
final class RetrySchedule {
    /** RFC 5321, section 4.5.4.1. */
    static final Duration RETRY_PERIOD = Duration.ofDays(5);

    private static final int MAX_DOUBLINGS = 8;
    static final Duration MAX_DELAY = Duration.ofSeconds(1L << MAX_DOUBLINGS);

    private RetrySchedule() {}

    /** The delay after {@code failureCount} failures, which is at least 1. */
    static Duration getDelay(int failureCount) {
        return Duration.ofSeconds(1L << Math.min(failureCount - 1, MAX_DOUBLINGS));
    }

    /** Whether the delays before deferral number {@code deferralCount} add up to {@link #RETRY_PERIOD}. */
    static boolean isExhausted(int deferralCount) {
        return MAX_DELAY.multipliedBy(deferralCount - 1L - MAX_DOUBLINGS).compareTo(RETRY_PERIOD) >= 0;
    }
}
