package org.novaris.faults;

import java.time.Duration;

/** The suite's two sizes: short by default, long with {@code -Dnovaris.faults.long}. */
final class FaultSuiteSize {
    private static final boolean LONG = Boolean.getBoolean("novaris.faults.long");

    /** The seed for kill times and fuzzed requests, set by {@code -Dnovaris.faults.seed}. */
    static final long SEED = Long.getLong("novaris.faults.seed", 1);

    /** The timeout for a backlog to drain. */
    static final Duration BACKLOG_TIMEOUT = Duration.ofMinutes(selectSize(2, 20));

    private FaultSuiteSize() {}

    static int selectSize(int shortValue, int longValue) {
        return LONG ? longValue : shortValue;
    }
}
