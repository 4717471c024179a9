package org.novaris.platform.outbound;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class RetryScheduleTest {
    @Test
    void retriesForFiveDays() {
        Duration totalDelay = Duration.ZERO;
        for (int deferralCount = 1; !RetrySchedule.isExhausted(deferralCount); deferralCount++) {
            totalDelay = totalDelay.plus(RetrySchedule.getDelay(deferralCount));
        }
        assertThat(totalDelay).isBetween(Duration.ofDays(5), Duration.ofDays(5).plusMinutes(10));
    }
}
