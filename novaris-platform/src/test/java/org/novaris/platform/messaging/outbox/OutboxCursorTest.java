package org.novaris.platform.messaging.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class OutboxCursorTest {
    private static final Instant NOW = Instant.parse("2025-05-20T12:00:00Z");

    private final OutboxCursor cursor = new OutboxCursor();

    @Test
    void expiresLeaseThatEndsTooFarAhead() {
        cursor.grantLease("first", NOW);

        assertThat(cursor.isAvailableTo("second", NOW)).isFalse();
        assertThat(cursor.isAvailableTo("second", NOW.minusSeconds(1)))
                .as("with clock skew")
                .isFalse();
        assertThat(cursor.isAvailableTo("second", NOW.plusSeconds(4))).isTrue();
        assertThat(cursor.isAvailableTo("second", NOW.minus(Duration.ofDays(1))))
                .isTrue();
    }

    @Test
    void replaysOnlyTheRequestedLiveEventsWhileAnImportIsPending() {
        cursor.advanceTo(Lane.LIVE, 100);
        cursor.advanceTo(Lane.BULK, 10);

        cursor.republishAfter(50);

        OutboxCursor.Backlog bulk = cursor.getBacklog(Lane.BULK);
        assertThat(bulk.afterId()).isEqualTo(10);
        assertThat(bulk.includesEvent(20, "import")).isTrue();
        assertThat(bulk.includesEvent(50, "api")).isFalse();
        assertThat(bulk.includesEvent(100, "api")).isTrue();
        assertThat(bulk.includesEvent(101, "api")).isFalse();
        assertThat(cursor.getBacklog(Lane.LIVE).afterId()).isEqualTo(100);
    }

    @Test
    void mergesOverlappingReplays() {
        cursor.advanceTo(Lane.LIVE, 100);
        cursor.advanceTo(Lane.BULK, 100);
        cursor.republishAfter(0);
        cursor.advanceTo(Lane.BULK, 30);

        cursor.republishAfter(80);

        assertThat(cursor.getPublishedThrough()).isEqualTo(30);
        assertThat(cursor.getBacklog(Lane.BULK).includesEvent(31, "api")).isTrue();
    }
}
