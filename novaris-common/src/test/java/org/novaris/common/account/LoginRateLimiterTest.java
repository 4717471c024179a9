package org.novaris.common.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoginRateLimiterTest {
    private static final String ADDRESS = "tcp://127.0.0.1";

    private Instant now = Instant.EPOCH;
    private final LoginRateLimiter limiter = new LoginRateLimiter(() -> now);

    @Test
    void allowsTenFailuresThenOnePerMinute() {
        recordFailures("acme", 9);
        assertThat(limiter.getRetryAfterSeconds(ADDRESS, "acme")).isZero();
        recordFailures("acme", 1);
        assertThat(limiter.getRetryAfterSeconds(ADDRESS, "acme")).isEqualTo(60);

        now = now.plusSeconds(60);
        assertThat(limiter.getRetryAfterSeconds(ADDRESS, "acme")).isZero();
        recordFailures("acme", 1);
        assertThat(limiter.getRetryAfterSeconds(ADDRESS, "acme")).isEqualTo(60);
    }

    @Test
    void ignoresCaseAndSurroundingSpacesInAccountName() {
        recordFailures("acme", 10);
        assertThat(limiter.getRetryAfterSeconds(ADDRESS, " Acme")).isEqualTo(60);
    }

    @Test
    void doesNotLimitOtherAccountsOrAddresses() {
        recordFailures("acme", 50);
        assertThat(limiter.getRetryAfterSeconds(ADDRESS, "other")).isZero();
        assertThat(limiter.getRetryAfterSeconds("tcp://127.0.0.2", "acme")).isZero();
    }

    @Test
    void retainsLargestPenaltyOnEviction() {
        recordFailures("acme", 10);
        IntStream.range(0, 2 * LoginRateLimiter.MAX_ENTRIES).forEach(index -> recordFailures("name" + index, 1));

        assertThat(limiter.getRetryAfterSeconds(ADDRESS, "acme")).isEqualTo(60);
    }

    private void recordFailures(String account, int count) {
        IntStream.range(0, count).forEach(_ -> limiter.recordFailure(ADDRESS, account));
    }
}
