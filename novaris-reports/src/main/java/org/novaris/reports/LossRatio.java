package org.novaris.reports;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.novaris.api.Money;
import org.novaris.api.report.LossRatioRow;
import org.novaris.api.report.YearBasis;
import org.novaris.reports.AggregateRow.Cohort;

/** Divides each year's incurred losses by the premium that was earned for the same exposure. */
final class LossRatio {
    private final Map<Cohort, List<AggregateRow>> premiums;
    private final Map<Cohort, BigDecimal> earnedPremiums;
    private final Map<Cohort, List<AggregateRow>> claims;
    private final Map<Cohort, List<AggregateRow>> movements;

    private LossRatio(ReportQueries queries, YearBasis basis, LocalDate earningDate) {
        List<AggregateRow> premiumRows = queries.sumPremiums();
        premiums = AggregateRow.groupByCohort(AggregateRow::getCohort, premiumRows);
        earnedPremiums = EarnedPremium.calculateByYear(
                premiumRows.stream().map(LossRatio::readPremiumMovement).toList(), basis, earningDate);
        claims = AggregateRow.groupByCohort(AggregateRow::getCohort, queries.sumClaims(basis));
        movements = AggregateRow.groupByCohort(AggregateRow::getCohort, queries.sumMovements(basis));
    }

    /** A row for each year in which a term begins, premium is earned or a claim belongs. */
    static List<LossRatioRow> calculateRows(ReportQueries queries, YearBasis basis, LocalDate earningDate) {
        var report = new LossRatio(queries, basis, earningDate);
        return Stream.of(report.premiums.keySet(), report.earnedPremiums.keySet(), report.claims.keySet())
                .flatMap(Set::stream)
                .distinct()
                .sorted(Cohort.ORDER)
                .map(report::createRow)
                .toList();
    }

    private static EarnedPremium.Movement readPremiumMovement(AggregateRow row) {
        return new EarnedPremium.Movement(
                requireNonNull(row.getCurrency()),
                row.getDate("term_start"),
                row.getDate("term_end"),
                row.getDate("effective_date"),
                row.getAmount("premium"),
                row.getAmount("rate_change"));
    }

    private LossRatioRow createRow(Cohort cohort) {
        Currency currency = cohort.currency();
        List<AggregateRow> cohortPremiums = premiums.getOrDefault(cohort, List.of());
        List<AggregateRow> cohortMovements = movements.getOrDefault(cohort, List.of());
        BigDecimal earned = Money.written(earnedPremiums.getOrDefault(cohort, BigDecimal.ZERO), currency);
        BigDecimal paid = AggregateRow.sumAmounts(cohortMovements, "paid", currency);
        BigDecimal incurred = paid.add(AggregateRow.sumAmounts(cohortMovements, "outstanding", currency));
        return new LossRatioRow(
                cohort.year(),
                currency,
                AggregateRow.sumCounts(cohortPremiums, "policies"),
                AggregateRow.sumAmounts(cohortPremiums, "premium", currency),
                AggregateRow.sumCounts(claims.getOrDefault(cohort, List.of()), "claims"),
                paid,
                incurred,
                earned.signum() > 0 ? incurred.movePointRight(2).divide(earned, 1, RoundingMode.HALF_UP) : null,
                earned);
    }
}
