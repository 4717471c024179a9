package org.novaris.reports;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Tuple;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.novaris.api.report.YearBasis;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.ReadTransaction;

/**
 * Aggregates the report views of the policy and claims modules at one cutoff, in SQL that runs on H2 and PostgreSQL. The
 * rows are versioned by recorded time, so the same {@code knownAt} always gives the same result.
 */
final class ReportQueries {
    /** Selects the version of each claim that was current at {@code knownAt}. */
    static final String KNOWN_VERSION = "known_from <= :knownAt and (known_until is null or known_until > :knownAt)";

    /** A balance shows that the insurer knew of the claim on that day, regardless of its notice date. */
    private static final String NOTIFIED = """
            and (notice_date is null or notice_date <= :asOf or exists (
              select 1 from report_ledger_movement m
              where m.claim_id = c.claim_id and m.accounting_date <= :asOf and m.recorded_at <= :knownAt
              group by m.claim_id having sum(m.paid) <> 0 or sum(m.outstanding) <> 0 or sum(m.recovered) <> 0))""";

    private static final LocalDate MAX_DATE = LocalDate.of(9999, 12, 31);

    private final ReadTransaction tx;
    private final LocalDate asOf;
    private final Instant knownAt;

    private final Map<String, List<AggregateRow>> resultsBySql = new HashMap<>();

    ReportQueries(ReadTransaction tx, @Nullable LocalDate asOf, Instant knownAt) {
        tx.extendNetworkTimeout();
        this.tx = tx;
        this.asOf = requireNonNullElse(asOf, MAX_DATE);
        this.knownAt = knownAt;
    }

    LocalDate limitToCutoff(LocalDate date) {
        return date.isAfter(asOf) ? asOf : date;
    }

    long getLastClaimId() {
        return tx.getMaxId(StoredClaim.class);
    }

    List<AggregateRow> executeQuery(String sql, Map<String, Object> parameters) {
        var query = tx.getSession().createNativeQuery(sql, Tuple.class).setParameter("knownAt", knownAt);
        if (sql.contains(":asOf")) {
            query.setParameter("asOf", asOf);
        }
        parameters.forEach(query::setParameter);
        return query.getResultList().stream().map(AggregateRow::new).toList();
    }

    /** Returns {@code claims}, {@code claimed} and {@code payable} by currency and year of origin. */
    List<AggregateRow> sumClaims(YearBasis basis) {
        // Without asOf, PostgreSQL would spend time on compiling a subquery that it never runs.
        return aggregateView(
                """
                select currency, extract(year from %s) as origin, count(*) as claims, sum(claimed) as claimed,
                  sum(case when closure <> 'SETTLED' and closed_date <= :asOf then 0 else payable end) as payable
                from report_claim c where %s and loss_date <= :asOf %s
                group by currency, origin""".formatted(getOriginDateSql(basis), KNOWN_VERSION, asOf.equals(MAX_DATE) ? "" : NOTIFIED));
    }

    /** Returns the changes of {@code paid} and {@code outstanding} by currency, origin and {@code accounting_year}. */
    List<AggregateRow> sumMovements(YearBasis basis) {
        return aggregateView("""
                select currency, extract(year from %s) as origin, extract(year from accounting_date) as accounting_year,
                  sum(paid) as paid, sum(outstanding) as outstanding
                from report_claim_movement
                where %s and loss_date <= :asOf and accounting_date <= :asOf and recorded_at <= :knownAt
                group by currency, origin, accounting_year""".formatted(getOriginDateSql(basis), KNOWN_VERSION));
    }

    /**
     * Returns {@code policies}, {@code premium} and {@code rate_change} by currency, term dates and effective date. The
     * origin is the year in which the term begins.
     */
    List<AggregateRow> sumPremiums() {
        return aggregateView("""
                select currency, extract(year from term_start) as origin, term_start, term_end, effective_date,
                  sum(term_count) as policies, sum(amount) as premium, sum(rate_change) as rate_change
                from report_premium_movement where effective_date <= :asOf and recorded_at <= :knownAt
                group by currency, term_start, term_end, effective_date""");
    }

    /** A claim whose loss is outside every term counts in the year of its loss, so both bases have the same totals. */
    private static String getOriginDateSql(YearBasis basis) {
        return switch (basis) {
            case ACCIDENT -> "loss_date";
            case UNDERWRITING -> "coalesce(term_start, loss_date)";
        };
    }

    /** Caches the result by {@code sql}, so that the reports of an overview share it. */
    private List<AggregateRow> aggregateView(String sql) {
        setLazyExecution(true);
        try {
            return resultsBySql.computeIfAbsent(sql, _ -> executeQuery(sql, Map.of()));
        } finally {
            setLazyExecution(false);
        }
    }

    /** By default H2 copies all rows of a view into a temporary result before it aggregates them. */
    private void setLazyExecution(boolean isLazy) {
        tx.getSession().doWork(connection -> {
            if (connection.getMetaData().getDatabaseProductName().equals("H2")) {
                try (var statement = connection.createStatement()) {
                    statement.execute("set lazy_query_execution " + isLazy);
                }
            }
        });
    }
}
