package org.novaris.reports;

import static java.time.temporal.ChronoUnit.DAYS;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.novaris.api.Money;
import org.novaris.api.report.YearBasis;
import org.novaris.reports.AggregateRow.Cohort;

/**
 * Calculates earned premium pro rata by day, as the written premium minus the share of the term's remaining days. An
 * expired or cancelled term has therefore earned exactly its written premium.
 */
final class EarnedPremium {
    /** The scale of each quotient. The rounding error of their sum is far below the precision of {@link #SUM_SCALE}. */
    private static final int QUOTIENT_SCALE = 24;

    /** A sum is rounded to this scale first, so that 1/600 + 1/300 is rounded as the exact 0.005. */
    private static final int SUM_SCALE = 14;

    /**
     * A change of premium that applies from {@code effectiveDate} to the end of the term.
     *
     * @param termEnd the first day after the term
     * @param amount the change of the written premium, in minor units
     * @param rateChange the change of the full-term premium in force
     */
    record Movement(
            Currency currency,
            LocalDate termStart,
            LocalDate termEnd,
            LocalDate effectiveDate,
            BigDecimal amount,
            BigDecimal rateChange) {

        BigDecimal calculateEarned(LocalDate lastDay) {
            if (lastDay.isBefore(effectiveDate)) {
                return BigDecimal.ZERO;
            }
            var remainingDays = BigDecimal.valueOf(Math.max(0, DAYS.between(lastDay, termEnd) - 1));
            var termDays = BigDecimal.valueOf(DAYS.between(termStart, termEnd));
            return amount.subtract(
                    rateChange.multiply(remainingDays).divide(termDays, QUOTIENT_SCALE, RoundingMode.HALF_UP));
        }
    }

    private EarnedPremium() {}

    /** The premium earned up to and including {@code lastDay}. A cohort that earned nothing has no entry. */
    static Map<Cohort, BigDecimal> calculateByYear(List<Movement> movements, YearBasis basis, LocalDate lastDay) {
        Map<Currency, SortedMap<Integer, BigDecimal>> unrounded = new HashMap<>();
        for (Movement movement : movements) {
            var years = unrounded.computeIfAbsent(movement.currency(), _ -> new TreeMap<>());
            switch (basis) {
                case ACCIDENT -> addToCalendarYears(movement, lastDay, years);
                case UNDERWRITING ->
                    years.merge(movement.termStart().getYear(), movement.calculateEarned(lastDay), BigDecimal::add);
            }
        }
        Map<Cohort, BigDecimal> earned = new HashMap<>();
        unrounded.forEach((currency, years) -> earned.putAll(roundRunningTotal(currency, years)));
        earned.values().removeIf(amount -> amount.signum() == 0);
        return earned;
    }

    private static void addToCalendarYears(Movement movement, LocalDate lastDay, Map<Integer, BigDecimal> years) {
        int lastYear = Math.min(lastDay.getYear(), movement.termEnd().getYear());
        BigDecimal previous = BigDecimal.ZERO;
        for (int year = movement.effectiveDate().getYear(); year <= lastYear; year++) {
            BigDecimal total =
                    movement.calculateEarned(year == lastDay.getYear() ? lastDay : LocalDate.of(year, 12, 31));
            years.merge(year, total.subtract(previous), BigDecimal::add);
            previous = total;
        }
    }

    /** Each year gets the increase of the rounded running total, so that the years add up to the rounded whole. */
    private static Map<Cohort, BigDecimal> roundRunningTotal(Currency currency, SortedMap<Integer, BigDecimal> years) {
        Map<Cohort, BigDecimal> rounded = new HashMap<>();
        BigDecimal total = BigDecimal.ZERO;
        Money previous = Money.zero(currency);
        for (Map.Entry<Integer, BigDecimal> year : years.entrySet()) {
            total = total.add(year.getValue());
            var current = new Money(total.setScale(SUM_SCALE, RoundingMode.HALF_UP), currency);
            rounded.put(
                    new Cohort(year.getKey(), currency), current.minus(previous).amount());
            previous = current;
        }
        return rounded;
    }
}
