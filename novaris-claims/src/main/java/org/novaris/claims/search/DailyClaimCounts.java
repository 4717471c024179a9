package org.novaris.claims.search;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.novaris.common.account.Role;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.request.Caller;

/** Counts the claims registered on each day. */
@ApplicationScoped
public class DailyClaimCounts {
    public record Day(LocalDate date, long claims) {}

    @Inject
    ClaimIndex index;

    @Inject
    Clock clock;

    /**
     * Returns the counts of the last {@code dayCount} days, ending with today. Today's count includes the claims with a
     * later recorded time, which exist after the clock was set back.
     */
    public List<Day> countRecentClaims(Caller caller, int dayCount) {
        caller.requireAnyRole(Role.ADJUSTER, Role.SUPERVISOR, Role.UNDERWRITER, Role.OPERATOR);
        LocalDate today = LocalDate.now(clock);
        return today.minusDays(dayCount - 1)
                .datesUntil(today.plusDays(1))
                .map(day -> new Day(
                        day,
                        index.countRegisteredClaims(
                                calculateMinEventId(day),
                                day.equals(today) ? Long.MAX_VALUE : calculateMinEventId(day.plusDays(1)) - 1)))
                .toList();
    }

    private long calculateMinEventId(LocalDate day) {
        return StoredEvent.calculateMinId(day.atStartOfDay(clock.getZone()).toInstant());
    }
}
