package org.novaris.policy.timeline;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The dates on which consecutive terms end. */
sealed interface RenewalSchedule {

    LocalDate calculateEnd(LocalDate start);

    /** Counts from {@code firstStart}, so a day of the month that a short month lacks returns in a longer one. */
    record ByMonths(LocalDate firstStart, long monthCount) implements RenewalSchedule {

        /** Returns empty unless {@code term} ends a whole number of months after {@code firstStart}. */
        static Optional<RenewalSchedule> of(LocalDate firstStart, Term term) {
            return firstStart
                            .plusMonths(countMonths(firstStart, term.getEndDate()))
                            .equals(term.getEndDate())
                    ? Optional.of(new ByMonths(firstStart, countMonths(term.getStartDate(), term.getEndDate())))
                    : Optional.empty();
        }

        @Override
        public LocalDate calculateEnd(LocalDate start) {
            return firstStart.plusMonths(countMonths(firstStart, start) + monthCount);
        }

        private static long countMonths(LocalDate from, LocalDate until) {
            return ChronoUnit.MONTHS.between(YearMonth.from(from), YearMonth.from(until));
        }
    }

    record ByDays(long dayCount) implements RenewalSchedule {
        @Override
        public LocalDate calculateEnd(LocalDate start) {
            return start.plusDays(dayCount);
        }
    }

    /**
     * Returns the schedule of {@code last}. A term continues the schedule of the term that ends on its first day if it
     * fits that schedule, so a term of 30 days that happens to span one month still renews by 30 days.
     *
     * @param terms ordered by start
     */
    static RenewalSchedule of(Term last, List<Term> terms) {
        Map<LocalDate, RenewalSchedule> scheduleByEnd = new HashMap<>();
        for (Term term : terms) {
            RenewalSchedule schedule = Optional.ofNullable(scheduleByEnd.get(term.getStartDate()))
                    .flatMap(previous -> previous.continueWithTerm(term))
                    .or(() -> ByMonths.of(term.getStartDate(), term))
                    .orElseGet(() -> new ByDays(term.countDays()));
            if (term.equals(last)) {
                return schedule;
            }
            if (!term.getCover(term.getEndDate()).cancelled()) {
                scheduleByEnd.put(term.getEndDate(), schedule);
            }
        }
        throw new IllegalArgumentException("The parameter terms does not contain " + last + ".");
    }

    private Optional<RenewalSchedule> continueWithTerm(Term term) {
        return switch (this) {
            case ByMonths previous -> ByMonths.of(previous.firstStart(), term);
            case ByDays(long dayCount) -> dayCount == term.countDays() ? Optional.of(this) : Optional.empty();
        };
    }
}
