package org.novaris.reports;

import static java.time.temporal.ChronoUnit.DAYS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.api.report.YearBasis.ACCIDENT;
import static org.novaris.api.report.YearBasis.UNDERWRITING;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.novaris.api.Money;
import org.novaris.api.report.YearBasis;
import org.novaris.reports.AggregateRow.Cohort;
import org.novaris.reports.EarnedPremium.Movement;

class EarnedPremiumTest {
    private static final Currency EUR = Currency.getInstance("EUR");
    private static final LocalDate START = LocalDate.of(2025, 7, 1);
    private static final LocalDate END = LocalDate.of(2026, 7, 1);

    @Test
    void earnsEachDayUpToAndIncludingTheLastDay() {
        var issue = List.of(createMovement("2025-07-01", "3650", "3650"));

        assertThat(calculateEarnedByYear(issue, ACCIDENT, "2025-06-30")).isEmpty();
        assertThat(calculateEarnedByYear(issue, ACCIDENT, "2025-07-01")).containsExactly("2025 10.00");
        assertThat(calculateEarnedByYear(issue, ACCIDENT, "2026-01-31")).containsExactly("2025 1840.00", "2026 310.00");
        assertThat(calculateEarnedByYear(issue, ACCIDENT, "2030-01-01"))
                .containsExactly("2025 1840.00", "2026 1810.00");
        assertThat(calculateEarnedByYear(issue, UNDERWRITING, "2026-01-31")).containsExactly("2025 2150.00");
    }

    @Test
    void earnsNothingInTheYearAfterACancellation() {
        Movement issue = createMovement("2025-07-01", "1000", "1000");
        Movement cancellation = createMovement("2025-10-01", "-747.95", "-1000");

        assertThat(calculateEarnedByYear(List.of(issue, cancellation, issue, cancellation), ACCIDENT, "2026-12-31"))
                .containsExactly("2025 504.10");
    }

    @Test
    void roundsAnExactHalfUpwards() {
        // Each term earns a third of its premium on the first day: 0.025 in total, from three recurring decimals.
        var terms = List.of("0.025", "0.025", "0.025").stream()
                .map(BigDecimal::new)
                .map(premium -> new Movement(EUR, START, START.plusDays(3), START, premium, premium))
                .toList();

        assertThat(calculateEarnedByYear(terms, ACCIDENT, "2025-07-01")).containsExactly("2025 0.03");
    }

    @Test
    void sumsYearsToProRataPremium() {
        var random = new Random(14);
        for (int trial = 0; trial < 2000; trial++) {
            LocalDate start = START.plusDays(random.nextInt(1500));
            LocalDate end = start.plusDays(random.nextInt(1, 1500));
            LocalDate lastDay = start.plusDays(random.nextInt(2000));
            var premium = new Money(BigDecimal.valueOf(random.nextInt(1_000_000), 2), EUR);
            var issue = new Movement(EUR, start, end, start, premium.amount(), premium.amount());
            long elapsedDays =
                    start.datesUntil(end).filter(day -> !day.isAfter(lastDay)).count();

            assertThat(EarnedPremium.calculateByYear(List.of(issue), ACCIDENT, lastDay).values().stream()
                            .reduce(BigDecimal.ZERO, BigDecimal::add))
                    .as("%s until %s", issue, lastDay)
                    .isEqualByComparingTo(premium.times(elapsedDays)
                            .dividedBy(DAYS.between(start, end))
                            .amount());
        }
    }

    private static Movement createMovement(String effectiveDate, String amount, String rateChange) {
        return new Movement(
                EUR, START, END, LocalDate.parse(effectiveDate), new BigDecimal(amount), new BigDecimal(rateChange));
    }

    private static List<String> calculateEarnedByYear(List<Movement> movements, YearBasis basis, String lastDay) {
        var earned = EarnedPremium.calculateByYear(movements, basis, LocalDate.parse(lastDay));
        return earned.keySet().stream()
                .sorted(Cohort.ORDER)
                .map(cohort -> cohort.year() + " " + earned.get(cohort))
                .toList();
    }
}
