package org.novaris.imports;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;
import org.novaris.api.importing.ImportResult;
import org.novaris.api.importing.ImportResult.RowProblem;
import org.novaris.api.importing.ImportResult.Total;
import org.novaris.imports.file.Row;

/** Accumulates the counts of created, unchanged and rejected items, with their totals, errors and notices. */
final class ImportOutcomes {
    private static final int MAX_NOTICE_ROWS = 20;

    private int createdCount;
    private int unchangedCount;
    private int rejectedCount;
    private final Map<Optional<Currency>, BigDecimal> amounts = new LinkedHashMap<>();
    private final NavigableSet<RowProblem> problems =
            new TreeSet<>(Comparator.comparingInt(RowProblem::row).thenComparing(RowProblem::message));

    /** For each notice, the numbers of the rows that it applies to. */
    private final Map<String, BitSet> noticeRows = new LinkedHashMap<>();

    /** Adds {@code row} to the rows that the result lists before the constant text {@code notice}. */
    void addNotice(String notice, Row row) {
        noticeRows.computeIfAbsent(notice, _ -> new BitSet()).set(row.getNumber());
    }

    void countAccepted(boolean isNew, @Nullable BigDecimal amount, @Nullable Currency currency) {
        if (isNew) {
            createdCount++;
        } else {
            unchangedCount++;
        }
        amounts.merge(Optional.ofNullable(currency), requireNonNullElse(amount, BigDecimal.ZERO), BigDecimal::add);
    }

    void countRejected(List<RowProblem> reasons) {
        rejectedCount++;
        addProblems(reasons);
    }

    void addOutcomes(ImportOutcomes other) {
        createdCount += other.createdCount;
        unchangedCount += other.unchangedCount;
        rejectedCount += other.rejectedCount;
        other.amounts.forEach((currency, amount) -> amounts.merge(currency, amount, BigDecimal::add));
        addProblems(other.problems);
        other.noticeRows.forEach((notice, rows) ->
                noticeRows.computeIfAbsent(notice, _ -> new BitSet()).or(rows));
    }

    private void addProblems(Collection<RowProblem> other) {
        problems.addAll(other);
        while (problems.size() > ImportResult.MAX_PROBLEMS) {
            problems.pollLast();
        }
    }

    /** Combines these outcomes with the id, row count and file notices of {@code initialResult}. */
    ImportResult toResult(ImportResult initialResult, int rowsDone, ImportResult.Status status) {
        List<Total> totals = amounts.entrySet().stream()
                .map(sum -> new Total(
                        sum.getKey().orElse(null),
                        Money.written(sum.getValue(), sum.getKey().orElse(null))))
                .toList();
        boolean hasSeveralCurrencies =
                totals.stream().filter(total -> total.currency() != null).count() > 1;
        BigDecimal total =
                totals.stream().map(Total::amount).reduce(BigDecimal::add).orElse(new BigDecimal("0.00"));
        return new ImportResult(
                initialResult.id(),
                initialResult.kind(),
                initialResult.dryRun(),
                status,
                initialResult.rows(),
                rowsDone,
                createdCount,
                unchangedCount,
                rejectedCount,
                hasSeveralCurrencies ? null : total,
                totals,
                List.copyOf(problems),
                status == ImportResult.Status.DONE ? appendNotices(initialResult.notices()) : initialResult.notices());
    }

    private List<String> appendNotices(List<String> fileNotices) {
        List<String> notices = new ArrayList<>(fileNotices);
        noticeRows.forEach((notice, rows) -> {
            int omittedCount = rows.cardinality() - MAX_NOTICE_ROWS;
            notices.add("%s %s%s: %s"
                    .formatted(
                            rows.cardinality() == 1 ? "Row" : "Rows",
                            rows.stream()
                                    .limit(MAX_NOTICE_ROWS)
                                    .mapToObj(Integer::toString)
                                    .collect(Collectors.joining(", ")),
                            omittedCount > 0 ? " and " + omittedCount + " more" : "",
                            notice));
        });
        return notices;
    }
}
