package org.novaris.reports;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.Currency;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.novaris.api.report.BordereauRow;
import org.novaris.api.report.Cutoff;
import org.novaris.api.report.LossRatioRow;
import org.novaris.api.report.Report;
import org.novaris.api.report.SummaryRow;
import org.novaris.api.report.TriangleRow;
import org.novaris.api.report.YearBasis;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.reports.AggregateRow.Cohort;

/** Creates the reports over all policies and claims. Every method requires the supervisor role. */
@ApplicationScoped
public class ReportService {
    @Inject
    Database database;

    @Inject
    Clock clock;

    /**
     * Three reports that are calculated from the same query results.
     *
     * @param earningDate the last day whose premium counts as earned
     */
    public record Overview(
            List<SummaryRow> summary,
            List<LossRatioRow> lossRatio,
            List<TriangleRow> triangle,
            LocalDate earningDate) {}

    public Report<SummaryRow> getSummary(Caller caller, Cutoff cutoff) {
        return createReport(
                cutoff, resolveKnownAt(caller, cutoff), queries -> calculateSummaryRows(queries, YearBasis.ACCIDENT));
    }

    public Report<LossRatioRow> getLossRatio(Caller caller, YearBasis basis, Cutoff cutoff) {
        Instant knownAt = resolveKnownAt(caller, cutoff);
        LocalDate earningDate = resolveEarningDate(cutoff, knownAt);
        return createReport(cutoff, knownAt, queries -> LossRatio.calculateRows(queries, basis, earningDate));
    }

    /** The last development year is that of {@code asOf}, or without it the last year with a loss or a movement. */
    public Report<TriangleRow> getTriangle(Caller caller, TriangleRow.Measure measure, YearBasis basis, Cutoff cutoff) {
        return createReport(
                cutoff,
                resolveKnownAt(caller, cutoff),
                queries -> Triangle.calculateRows(queries, measure, basis, cutoff.asOf()));
    }

    /** Returns a report with one item, and executes each query once. */
    public Report<Overview> getOverview(Caller caller, TriangleRow.Measure measure, YearBasis basis, Cutoff cutoff) {
        Instant knownAt = resolveKnownAt(caller, cutoff);
        LocalDate earningDate = resolveEarningDate(cutoff, knownAt);
        return createReport(
                cutoff,
                knownAt,
                queries -> List.of(new Overview(
                        calculateSummaryRows(queries, basis),
                        LossRatio.calculateRows(queries, basis, earningDate),
                        Triangle.calculateRows(queries, measure, basis, cutoff.asOf()),
                        earningDate)));
    }

    /** Returns up to {@code limit} claims in claim number order. {@code after} is the previous page's {@code next}. */
    public Report<BordereauRow> getBordereau(Caller caller, YearMonth month, Cutoff cutoff, Paging paging) {
        Report<BordereauRow> withExtraRow = createReport(
                cutoff,
                resolveKnownAt(caller, cutoff),
                queries -> Bordereau.calculateRows(
                        queries, month, requireNonNullElse(paging.after(), 0L), paging.limit() + 1));
        if (withExtraRow.items().size() <= paging.limit()) {
            return withExtraRow;
        }
        List<BordereauRow> rows = withExtraRow.items().subList(0, paging.limit());
        return new Report<>(
                withExtraRow.asOf(),
                withExtraRow.knownAt(),
                rows,
                Long.toString(rows.getLast().claimNumber().id()));
    }

    /**
     * Checks the role, and returns the requested {@code knownAt}, or the current recorded time if that is earlier. The
     * current time comes from a write of its own: every earlier write is then committed, and every later one gets a
     * greater time, on any server and also after the clock is set back.
     */
    private Instant resolveKnownAt(Caller caller, Cutoff cutoff) {
        caller.requireAnyRole(Role.SUPERVISOR);
        Instant now = database.write(WriteTransaction::getRecordedTime);
        return cutoff.knownAt() == null || cutoff.knownAt().isAfter(now)
                ? now
                : cutoff.knownAt().truncatedTo(ChronoUnit.MICROS);
    }

    private LocalDate resolveEarningDate(Cutoff cutoff, Instant knownAt) {
        return cutoff.asOf() != null
                ? cutoff.asOf()
                : database.write(tx -> EarningDate.findOrCreate(tx, knownAt, clock.getZone()));
    }

    private <T> Report<T> createReport(Cutoff cutoff, Instant knownAt, Function<ReportQueries, List<T>> rows) {
        return new Report<>(
                cutoff.asOf(),
                knownAt,
                database.read(tx -> rows.apply(new ReportQueries(tx, cutoff.asOf(), knownAt))),
                null);
    }

    private static SummaryRow createSummaryRow(
            @Nullable Currency currency, List<AggregateRow> claims, List<AggregateRow> movements) {
        return new SummaryRow(
                currency,
                AggregateRow.sumCounts(claims, "claims"),
                AggregateRow.sumAmounts(claims, "claimed", currency),
                AggregateRow.sumAmounts(claims, "payable", currency),
                AggregateRow.sumAmounts(movements, "paid", currency),
                AggregateRow.sumAmounts(movements, "outstanding", currency));
    }

    /** Both bases give the same rows. {@code basis} selects the queries whose results the other reports share. */
    private static List<SummaryRow> calculateSummaryRows(ReportQueries queries, YearBasis basis) {
        Function<AggregateRow, Cohort> allYears = row -> new Cohort(0, row.getCurrency());
        var movements = AggregateRow.groupByCohort(allYears, queries.sumMovements(basis));
        return AggregateRow.groupByCohort(allYears, queries.sumClaims(basis)).entrySet().stream()
                .map(claims -> createSummaryRow(
                        claims.getKey().currency(),
                        claims.getValue(),
                        movements.getOrDefault(claims.getKey(), List.of())))
                .toList();
    }
}
