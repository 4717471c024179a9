package org.novaris.reports;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summarizingInt;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;
import org.novaris.api.report.TriangleRow;
import org.novaris.api.report.TriangleRow.Measure;
import org.novaris.api.report.YearBasis;
import org.novaris.reports.AggregateRow.Cohort;

/** Accumulates the movements of each year of origin from year to year. */
final class Triangle {
    private Triangle() {}

    /** Each currency has a row for every year from its first to its last year of origin. */
    static List<TriangleRow> calculateRows(
            ReportQueries queries, Measure measure, YearBasis basis, @Nullable LocalDate asOf) {
        var movements = AggregateRow.groupByCohort(AggregateRow::getCohort, queries.sumMovements(basis));
        Map<Optional<Currency>, IntSummaryStatistics> originYears = queries.sumClaims(basis).stream()
                .map(AggregateRow::getCohort)
                .collect(groupingBy(cohort -> Optional.ofNullable(cohort.currency()), summarizingInt(Cohort::year)));
        SortedMap<Cohort, TriangleRow> rows = new TreeMap<>(Cohort.ORDER);
        originYears.forEach((currency, years) -> {
            int lastYear = asOf == null ? findLastYear(queries, basis, currency, years.getMax()) : asOf.getYear();
            for (int year = years.getMin(); year <= years.getMax(); year++) {
                var cohort = new Cohort(year, currency.orElse(null));
                rows.put(cohort, createRow(cohort, movements.getOrDefault(cohort, List.of()), measure, lastYear));
            }
        });
        return List.copyOf(rows.values());
    }

    private static int findLastYear(
            ReportQueries queries, YearBasis basis, Optional<Currency> currency, int lastOriginYear) {
        return queries.sumMovements(basis).stream()
                .filter(row -> Optional.ofNullable(row.getCurrency()).equals(currency))
                .mapToInt(row -> (int) row.getLong("accounting_year"))
                .reduce(lastOriginYear, Math::max);
    }

    private static TriangleRow createRow(Cohort cohort, List<AggregateRow> movements, Measure measure, int lastYear) {
        List<BigDecimal> values = IntStream.rangeClosed(cohort.year(), lastYear)
                .mapToObj(year -> Money.written(sumUpToYear(movements, measure, year), cohort.currency()))
                .toList();
        return new TriangleRow(cohort.year(), cohort.currency(), values);
    }

    /** Includes movements before the year of origin, which exist if an amendment has moved the loss to a later year. */
    private static BigDecimal sumUpToYear(List<AggregateRow> movements, Measure measure, int year) {
        return movements.stream()
                .filter(row -> row.getLong("accounting_year") <= year)
                .map(row -> measure == Measure.INCURRED
                        ? row.getAmount("paid").add(row.getAmount("outstanding"))
                        : row.getAmount("paid"))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
