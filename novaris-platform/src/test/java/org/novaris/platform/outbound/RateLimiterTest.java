package org.novaris.platform.outbound;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RateLimiterTest {
    @Test
    void returnsEachPermitAfterMoreThanOneMinute() {
        var nanos = new AtomicLong();
        var limiter = new RateLimiter(2, nanos::get);
        limiter.tryAcquire();
        nanos.set(Duration.ofSeconds(30).toNanos());
        limiter.tryAcquire();

        nanos.set(Duration.ofSeconds(60).toNanos());
        assertThat(limiter.tryAcquire()).isFalse();
        nanos.set(Duration.ofSeconds(61).toNanos());
        assertThat(limiter.countAvailablePermits()).isOne();
    }
}
