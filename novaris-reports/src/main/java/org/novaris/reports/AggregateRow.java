package org.novaris.reports;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Tuple;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;

/** One result row of a {@link ReportQueries} query, with typed access by column alias. */
record AggregateRow(Tuple tuple) {
    /** A currency and a year. Reports list them by year, with the unknown currency last. */
    record Cohort(int year, @Nullable Currency currency) {
        static final Comparator<Cohort> ORDER = Comparator.comparingInt(Cohort::year)
                .thenComparing(cohort ->
                        cohort.currency() == null ? "~" : cohort.currency().getCurrencyCode());
    }

    Cohort getCohort() {
        return new Cohort((int) getLong("origin"), getCurrency());
    }

    @Nullable
    Currency getCurrency() {
        String code = getString("currency");
        return code == null ? null : Currency.getInstance(code);
    }

    @Nullable
    String getString(String column) {
        return tuple.get(column, String.class);
    }

    LocalDate getDate(String column) {
        return tuple.get(column, LocalDate.class);
    }

    long getLong(String column) {
        return tuple.get(column, Number.class).longValue();
    }

    BigDecimal getAmount(String column) {
        return requireNonNullElse(tuple.get(column, BigDecimal.class), BigDecimal.ZERO);
    }

    static BigDecimal sumAmounts(List<AggregateRow> rows, String column, @Nullable Currency currency) {
        return Money.written(
                rows.stream().map(row -> row.getAmount(column)).reduce(BigDecimal.ZERO, BigDecimal::add), currency);
    }

    static long sumCounts(List<AggregateRow> rows, String column) {
        return rows.stream().mapToLong(row -> row.getLong(column)).sum();
    }

    static SortedMap<Cohort, List<AggregateRow>> groupByCohort(
            Function<AggregateRow, Cohort> cohort, List<AggregateRow> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(cohort, () -> new TreeMap<>(Cohort.ORDER), Collectors.toList()));
    }
}
