package org.novaris.web.console.policies;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.novaris.api.Code;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Policy;
import org.novaris.web.console.page.Formats;

/** The model of a policy's timeline chart. Each coverage has a lane, with one span per period of equal terms. */
public record CoverChart(LocalDate start, LocalDate end, Map<Code, List<Span>> lanes) {
    /** The minimum distance between axis ticks, as a fraction of the chart width, at which labels do not overlap. */
    private static final double MIN_TICK_GAP = 0.14;

    /** A date range that includes {@code from} and excludes {@code until}. */
    public record Span(LocalDate from, LocalDate until, Coverage coverage, boolean cancelled) {}

    /** Creates a chart whose date range includes all {@code lossDates}, even those outside every term. */
    static CoverChart of(List<Policy> periods, List<LocalDate> lossDates) {
        Map<Code, List<Span>> lanes = new LinkedHashMap<>();
        for (int i = 0; i < periods.size(); i++) {
            Policy period = periods.get(i);
            boolean isLastOfTerm =
                    i + 1 == periods.size() || periods.get(i + 1).asOf().isAfter(period.expirationDate());
            LocalDate until =
                    isLastOfTerm ? period.expirationDate() : periods.get(i + 1).asOf();
            for (Coverage coverage : period.coverages()) {
                appendSpan(
                        lanes.computeIfAbsent(coverage.code(), _ -> new ArrayList<>()),
                        new Span(period.asOf(), until, coverage, period.status() == Policy.Status.CANCELLED),
                        period.effectiveDate());
            }
        }
        List<LocalDate> dates = new ArrayList<>(lossDates);
        periods.forEach(period -> dates.addAll(List.of(period.effectiveDate(), period.expirationDate())));
        return new CoverChart(Collections.min(dates), Collections.max(dates), lanes);
    }

    /** Appends {@code next} to {@code lane}, or merges it into an adjacent, equal span of the same term. */
    private static void appendSpan(List<Span> lane, Span next, LocalDate termStart) {
        Span last = lane.isEmpty() ? null : lane.getLast();
        if (last != null
                && !next.from().equals(termStart)
                && last.until().equals(next.from())
                && last.coverage().equals(next.coverage())
                && last.cancelled() == next.cancelled()) {
            lane.set(lane.size() - 1, new Span(last.from(), next.until(), last.coverage(), last.cancelled()));
        } else {
            lane.add(next);
        }
    }

    public String calculateX(LocalDate date) {
        return calculateWidth(start, date);
    }

    public String calculateWidth(LocalDate from, LocalDate until) {
        return Formats.formatPercent(countDays(from, until), countDays(start, end));
    }

    public boolean isInRange(LocalDate date) {
        return !date.isBefore(start) && !date.isAfter(end);
    }

    /** Returns the span boundaries that are at least {@code MIN_TICK_GAP} from each other and from both ends. */
    public List<LocalDate> calculateTicks() {
        double gap = MIN_TICK_GAP * countDays(start, end);
        var boundaries = new TreeSet<LocalDate>();
        lanes.values().forEach(lane -> lane.forEach(span -> boundaries.addAll(List.of(span.from(), span.until()))));
        List<LocalDate> ticks = new ArrayList<>();
        LocalDate last = start;
        for (LocalDate date : boundaries) {
            if (countDays(last, date) >= gap && countDays(date, end) >= gap) {
                ticks.add(date);
                last = date;
            }
        }
        return ticks;
    }

    private static double countDays(LocalDate from, LocalDate until) {
        return (double) ChronoUnit.DAYS.between(from, until);
    }
}
