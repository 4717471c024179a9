package org.novaris.files;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.novaris.api.report.YearBasis;

/**
 * The reports of docs/reports.md, computed day by day and without any of the server's code. Amounts are whole numbers.
 * A row is its fields with spaces between them.
 */
record BookModel(List<Term> terms, List<Change> changes, List<Claim> claims, List<Entry> entries) {
    record Term(String policy, LocalDate start, LocalDate end, int dailyPremium) {
        boolean includesDay(LocalDate day) {
            return !day.isBefore(start) && day.isBefore(end);
        }
    }

    /** {@code type} is the last segment of its REST path. */
    record Change(String policy, String type, LocalDate date, int dailyPremiumChange) {}

    record Claim(String number, String policy, LocalDate lossDate, LocalDate noticeDate) {}

    record Entry(String claim, String type, LocalDate date, int amount) {}

    private record Balance(int paid, int outstanding, int recovered) {
        static final Balance ZERO = new Balance(0, 0, 0);
    }

    private static final class YearTotals {
        int policies;
        int premium;
        int earned;
        int claims;
        int paid;
        int incurred;
    }

    BookModel() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    BookModel createSnapshot() {
        return new BookModel(List.copyOf(terms), List.copyOf(changes), List.copyOf(claims), List.copyOf(entries));
    }

    /** The columns are claims, paid and outstanding. */
    List<String> calculateSummary(LocalDate asOf) {
        List<Balance> balances =
                findClaims(asOf).map(claim -> calculateBalance(claim, asOf)).toList();
        int paid = balances.stream().mapToInt(Balance::paid).sum();
        int outstanding = balances.stream().mapToInt(Balance::outstanding).sum();
        return balances.isEmpty() ? List.of() : List.of(joinFields(balances.size(), paid, outstanding));
    }

    /** The columns are year, policies, premium, earned premium, claims, paid, incurred and the ratio. */
    List<String> calculateLossRatio(YearBasis basis, LocalDate asOf) {
        Map<Integer, YearTotals> years = new TreeMap<>();
        for (Term term : terms) {
            if (term.start().isAfter(asOf)) {
                continue;
            }
            YearTotals written = years.computeIfAbsent(term.start().getYear(), _ -> new YearTotals());
            written.policies++;
            term.start().datesUntil(term.end()).forEach(day -> {
                int premium = calculateDailyPremium(term, day.isAfter(asOf) ? asOf : day);
                written.premium += premium;
                if (premium > 0 && !day.isAfter(asOf)) {
                    int year = (basis == YearBasis.ACCIDENT ? day : term.start()).getYear();
                    years.computeIfAbsent(year, _ -> new YearTotals()).earned += premium;
                }
            });
        }
        findClaims(asOf).forEach(claim -> {
            YearTotals year = years.computeIfAbsent(findOriginYear(claim, basis), _ -> new YearTotals());
            Balance balance = calculateBalance(claim, asOf);
            year.claims++;
            year.paid += balance.paid();
            year.incurred += balance.paid() + balance.outstanding();
        });
        List<String> rows = new ArrayList<>();
        years.forEach((year, totals) -> {
            BigDecimal ratio = totals.earned == 0
                    ? null
                    : BigDecimal.valueOf(100L * totals.incurred)
                            .divide(BigDecimal.valueOf(totals.earned), 1, RoundingMode.HALF_UP);
            rows.add(joinFields(
                    year,
                    totals.policies,
                    totals.premium,
                    totals.earned,
                    totals.claims,
                    totals.paid,
                    totals.incurred,
                    ratio));
        });
        return rows;
    }

    /** The columns are the year of origin and its incurred values. */
    List<String> calculateTriangle(YearBasis basis, LocalDate asOf) {
        IntSummaryStatistics origins =
                findClaims(asOf).mapToInt(claim -> findOriginYear(claim, basis)).summaryStatistics();
        List<String> rows = new ArrayList<>();
        for (int origin :
                IntStream.rangeClosed(origins.getMin(), origins.getMax()).toArray()) {
            var row = new StringBuilder().append(origin);
            for (int year = origin; year <= asOf.getYear(); year++) {
                LocalDate day = year == asOf.getYear() ? asOf : LocalDate.of(year, 12, 31);
                row.append(' ')
                        .append(findClaims(asOf)
                                .filter(claim -> findOriginYear(claim, basis) == origin)
                                .map(claim -> calculateBalance(claim, day))
                                .mapToInt(balance -> balance.paid() + balance.outstanding())
                                .sum());
            }
            rows.add(row.toString());
        }
        return rows;
    }

    /** The columns are the claim number, then paid, outstanding and recovered, each brought forward and carried forward. */
    List<String> calculateBordereau(YearMonth month, LocalDate asOf) {
        return findClaims(asOf)
                .sorted(Comparator.comparing(Claim::number))
                .map(claim -> {
                    Balance opening = calculateBalance(claim, month.atDay(1).minusDays(1));
                    Balance closing = calculateBalance(claim, asOf);
                    return joinFields(
                            claim.number(),
                            opening.paid(),
                            closing.paid(),
                            opening.outstanding(),
                            closing.outstanding(),
                            opening.recovered(),
                            closing.recovered());
                })
                .toList();
    }

    /** Of two changes on one day, the one recorded later takes precedence. */
    private int calculateDailyPremium(Term term, LocalDate day) {
        int premium = term.dailyPremium();
        boolean cancelled = false;
        for (Change change : changes.stream()
                .filter(change -> change.policy().equals(term.policy()))
                .filter(change -> !change.date().isAfter(day))
                .sorted(Comparator.comparing(Change::date))
                .toList()) {
            premium += term.includesDay(change.date()) ? change.dailyPremiumChange() : 0;
            cancelled = change.type().equals("endorsements")
                    ? cancelled
                    : change.type().equals("cancellations");
        }
        return cancelled ? 0 : premium;
    }

    private Stream<Claim> findClaims(LocalDate asOf) {
        return claims.stream()
                .filter(claim -> !claim.lossDate().isAfter(asOf))
                .filter(claim -> !claim.noticeDate().isAfter(asOf)
                        || !calculateBalance(claim, asOf).equals(Balance.ZERO));
    }

    private int findOriginYear(Claim claim, YearBasis basis) {
        return terms.stream()
                .filter(term -> basis == YearBasis.UNDERWRITING)
                .filter(term -> term.policy().equals(claim.policy()) && term.includesDay(claim.lossDate()))
                .map(Term::start)
                .findAny()
                .orElse(claim.lossDate())
                .getYear();
    }

    private Balance calculateBalance(Claim claim, LocalDate day) {
        int paid = 0;
        int outstanding = 0;
        int recovered = 0;
        for (Entry entry : entries.stream()
                .filter(entry ->
                        entry.claim().equals(claim.number()) && !entry.date().isAfter(day))
                .sorted(Comparator.comparing(Entry::date))
                .toList()) {
            switch (entry.type()) {
                case "RESERVE" -> outstanding = entry.amount();
                case "PAYMENT" -> {
                    paid += entry.amount();
                    outstanding = Math.max(0, outstanding - entry.amount());
                }
                default -> recovered += entry.amount();
            }
        }
        return new Balance(paid, outstanding, recovered);
    }

    private static String joinFields(Object... fields) {
        return Stream.of(fields).map(String::valueOf).collect(Collectors.joining(" "));
    }
}
