package org.novaris.web.console.policies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.DeductibleBasis;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.Policy;
import org.novaris.web.console.policies.CoverChart.Span;

class CoverChartTest {
    private static final LocalDate START = LocalDate.of(2025, 1, 1);
    private static final LocalDate END = START.plusDays(100);

    @Test
    void splitsOnlyChangedCoverage() {
        var chart = CoverChart.of(List.of(createPeriod(0, 500), createPeriod(40, 900)), List.of());

        assertThat(chart.lanes().get(new Code("BUILDING")))
                .extracting(Span::from, Span::until)
                .containsExactly(tuple(START, START.plusDays(40)), tuple(START.plusDays(40), END));
        assertThat(chart.lanes().get(new Code("CONTENTS")))
                .extracting(Span::from, Span::until)
                .containsExactly(tuple(START, END));
        assertThat(chart.calculateX(START.plusDays(40))).isEqualTo("40.00%");
    }

    @Test
    void extendsRangeToLossOutsideTerm() {
        var chart = CoverChart.of(List.of(createPeriod(0, 500)), List.of(START.minusDays(100)));

        assertThat(chart.calculateX(START)).isEqualTo("50.00%");
    }

    private static Policy createPeriod(int dayOffset, int buildingLimit) {
        List<Coverage> coverages = List.of(
                new Coverage(new Code("BUILDING"), new BigDecimal(buildingLimit), null, null),
                new Coverage(new Code("CONTENTS"), BigDecimal.TEN, null, null));
        return new Policy(
                new PolicyNumber("P"),
                new Code("HOME"),
                Currency.getInstance("EUR"),
                null,
                new Holder("Anna", null),
                START,
                END,
                DeductibleBasis.PER_COVERAGE,
                coverages,
                Policy.Status.IN_FORCE,
                START.plusDays(dayOffset),
                1,
                null);
    }
}
