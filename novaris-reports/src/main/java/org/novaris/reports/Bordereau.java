package org.novaris.reports;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.novaris.api.ClaimNumber;
import org.novaris.api.PolicyNumber;
import org.novaris.api.report.BordereauRow;

/** Reports each claim's balances at the end of a month and of the previous month, and their differences. */
final class Bordereau {
    private static final int MAX_RANGE_SIZE = 8000;

    private static final String CLAIMS = """
            select claim_id, reference, policy_number, loss_date, currency,
              greatest(loss_date, coalesce(notice_date, loss_date)) as notified_date
            from report_claim_detail
            where claim_id > :after and claim_id <= :until and %s and (loss_date <= :last or has_entries)
            order by claim_id""".formatted(ReportQueries.KNOWN_VERSION);

    private static final String BALANCES = """
            select claim_id,
              sum(case when accounting_date <= :before then paid end) as paid_before,
              sum(paid) as paid,
              sum(case when accounting_date <= :before then outstanding end) as outstanding_before,
              sum(outstanding) as outstanding,
              sum(case when accounting_date <= :before then recovered end) as recovered_before,
              sum(recovered) as recovered
            from report_ledger_movement
            where claim_id > :after and claim_id <= :until and accounting_date <= :last and recorded_at <= :knownAt
            group by claim_id""";

    private static final List<String> BALANCE_COLUMNS =
            List.of("paid_before", "paid", "outstanding_before", "outstanding", "recovered_before", "recovered");

    private Bordereau() {}

    /**
     * Reads ranges of claim ids, and restricts each table to the range. With only a {@code limit} clause, PostgreSQL
     * would scan the whole ledger and history tables for every page of the report.
     */
    static List<BordereauRow> calculateRows(ReportQueries queries, YearMonth month, long after, int maxRows) {
        List<BordereauRow> rows = new ArrayList<>();
        long end = queries.getLastClaimId();
        long from = Math.max(0, after);
        for (int rangeSize = maxRows;
                rows.size() < maxRows && from < end;
                rangeSize = Math.min(2 * rangeSize, MAX_RANGE_SIZE)) {
            readRange(queries, month, from, from + rangeSize)
                    .limit((long) maxRows - rows.size())
                    .forEach(rows::add);
            from += rangeSize;
        }
        return rows;
    }

    private static Stream<BordereauRow> readRange(ReportQueries queries, YearMonth month, long after, long until) {
        LocalDate before = queries.limitToCutoff(month.atDay(1).minusDays(1));
        LocalDate last = queries.limitToCutoff(month.atEndOfMonth());
        Map<Long, List<AggregateRow>> balances =
                queries
                        .executeQuery(BALANCES, Map.of("after", after, "until", until, "before", before, "last", last))
                        .stream()
                        .collect(Collectors.groupingBy(row -> row.getLong("claim_id")));
        Function<AggregateRow, List<AggregateRow>> findBalances =
                claim -> balances.getOrDefault(claim.getLong("claim_id"), List.of());
        // An entry can be dated before the notice, and an amendment can move a loss to after its first entries.
        return queries.executeQuery(CLAIMS, Map.of("after", after, "until", until, "last", last)).stream()
                .filter(claim -> !claim.getDate("notified_date").isAfter(last) || hasBalance(findBalances.apply(claim)))
                .map(claim -> createRow(claim, findBalances.apply(claim)));
    }

    private static boolean hasBalance(List<AggregateRow> balances) {
        return balances.stream()
                .flatMap(row -> BALANCE_COLUMNS.stream().map(row::getAmount))
                .anyMatch(amount -> amount.signum() != 0);
    }

    private static BordereauRow createRow(AggregateRow claim, List<AggregateRow> balances) {
        Function<String, BigDecimal> balance = column -> AggregateRow.sumAmounts(balances, column, claim.getCurrency());
        Function<String, BigDecimal> movement =
                column -> balance.apply(column).subtract(balance.apply(column + "_before"));
        return new BordereauRow(
                new ClaimNumber(claim.getLong("claim_id")),
                claim.getString("reference"),
                new PolicyNumber(requireNonNull(claim.getString("policy_number"))),
                claim.getDate("loss_date"),
                claim.getCurrency(),
                balance.apply("paid_before"),
                movement.apply("paid"),
                balance.apply("paid"),
                balance.apply("outstanding_before"),
                movement.apply("outstanding"),
                balance.apply("outstanding"),
                balance.apply("recovered_before"),
                movement.apply("recovered"),
                balance.apply("recovered"));
    }
}
