package org.novaris.files;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.api.ClaimNumber;
import org.novaris.api.report.YearBasis;
import org.novaris.files.BookModel.Change;
import org.novaris.files.BookModel.Claim;
import org.novaris.files.BookModel.Entry;
import org.novaris.files.BookModel.Term;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import tools.jackson.databind.JsonNode;

/**
 * Enters a seeded random book out of date order, and compares every report with {@link BookModel}, for random days and
 * for earlier values of {@code knownAt}. Each book has a currency without decimals that no other test uses.
 */
class ReportModelIT {
    private static final LocalDate FIRST_DAY = LocalDate.of(2015, 1, 1);

    private final ImportFixture book = new ImportFixture(Server.getShared());
    private final BookModel model = new BookModel();
    private Random random;
    private String currency;

    @ParameterizedTest
    @CsvSource({"1, RWF", "2, UGX", "3, PYG"})
    void matchesReferenceModel(long seed, String bookCurrency) {
        random = new Random(seed);
        currency = bookCurrency;
        for (int index = 0; index < 5; index++) {
            issueTwoTerms(book.applyPrefix("#" + index));
        }
        Map<String, BookModel> snapshots = new LinkedHashMap<>();
        for (int round = 0; round < 3; round++) {
            for (int step = 0; step < 5; step++) {
                submitClaim();
                endorsePolicy();
                for (int index = 0; index < 3; index++) {
                    postEntry();
                }
            }
            amendLossDate();
            cancelPolicy(model.terms().get(2 * round + random.nextInt(2)));
            snapshots.put(book.admin.get("/api/reports/summary").getTextAt("/knownAt"), model.createSnapshot());
        }

        snapshots.forEach((knownAt, snapshot) -> {
            for (LocalDate asOf : List.of(
                    pickDay(FIRST_DAY, 2500),
                    pickItem(snapshot.changes()).date(),
                    pickItem(snapshot.claims()).noticeDate().minusDays(random.nextInt(2)),
                    FIRST_DAY.plusYears(10))) {
                assertReports(snapshot, asOf, "asOf=" + asOf + "&knownAt=" + knownAt);
            }
        });
    }

    private void assertReports(BookModel expected, LocalDate asOf, String cutoff) {
        assertRows("summary?" + cutoff, expected.calculateSummary(asOf), "claims paid outstanding");
        for (YearBasis basis : YearBasis.values()) {
            assertRows(
                    "loss-ratio?basis=" + basis + "&" + cutoff,
                    expected.calculateLossRatio(basis, asOf),
                    "year policies premium earnedPremium claims paid incurred lossRatio");
            assertRows(
                    "triangle?measure=incurred&basis=" + basis + "&" + cutoff,
                    expected.calculateTriangle(basis, asOf),
                    "origin values");
        }
        var month = YearMonth.from(asOf);
        long firstClaimId =
                ClaimNumber.valueOf(model.claims().getFirst().number()).id();
        assertRows(
                "bordereau?month=" + month + "&after=" + (firstClaimId - 1) + "&" + cutoff,
                expected.calculateBordereau(month, asOf),
                "claimNumber paidBroughtForward paidCarriedForward outstandingBroughtForward"
                        + " outstandingCarriedForward recoveredBroughtForward recoveredCarriedForward");
    }

    private void assertRows(String report, List<String> expectedRows, String fieldNames) {
        assertThat(book.admin.get("/api/reports/" + report).getItems().stream()
                        .filter(row -> currency.equals(row.get("currency").asString("")))
                        .map(row -> formatRow(row, fieldNames)))
                .as(report)
                .containsExactlyElementsOf(expectedRows);
    }

    private static String formatRow(JsonNode row, String fieldNames) {
        return Stream.of(fieldNames.split(" "))
                .map(row::get)
                .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
                .map(value -> value.isNull() ? "null" : value.asString())
                .collect(joining(" "));
    }

    private void issueTwoTerms(String policy) {
        LocalDate start = pickDay(FIRST_DAY, 1500);
        for (int index = 0; index < 2; index++) {
            var term = new Term(policy, start, pickDay(start.plusDays(30), 700), random.nextInt(5, 20));
            book.admin
                    .post(
                            "/api/policies",
                            """
                            {"policyNumber": "%s", "product": "HOME", "currency": "%s", "premium": "%s",
                             "holder": {"name": "Anna"}, "effectiveDate": "%s", "expirationDate": "%s",
                             "coverages": [{"code": "BUILDING", "limit": "100000"}]}""",
                            policy,
                            currency,
                            term.dailyPremium() * countDays(term),
                            start,
                            term.end())
                    .expectStatus(201);
            model.terms().add(term);
            start = term.end();
        }
    }

    private void endorsePolicy() {
        Term term = pickItem(model.terms());
        var change =
                new Change(term.policy(), "endorsements", pickDay(term.start(), countDays(term)), random.nextInt(1, 9));
        ApiResponse response =
                postChange(change, ", \"fullTermPremiumChange\": " + change.dailyPremiumChange() * countDays(term));
        // A policy that is cancelled from that day on rejects it.
        if (response.getStatus() != 409) {
            response.expectStatus(201);
            model.changes().add(change);
        }
    }

    /** Half of the cancelled policies are reinstated later in the same term. */
    private void cancelPolicy(Term term) {
        var cancellation = new Change(term.policy(), "cancellations", pickDay(term.start(), countDays(term)), 0);
        postChange(cancellation, "").expectStatus(201);
        model.changes().add(cancellation);
        if (random.nextBoolean()) {
            LocalDate day = pickDay(cancellation.date(), DAYS.between(cancellation.date(), term.end()));
            var reinstatement = new Change(term.policy(), "reinstatements", day, 0);
            postChange(reinstatement, "").expectStatus(201);
            model.changes().add(reinstatement);
        }
    }

    private ApiResponse postChange(Change change, String moreFields) {
        return book.admin
                .withNewIdempotencyKey()
                .post(
                        "/api/policies/" + change.policy() + "/" + change.type(),
                        "{\"effectiveDate\": \"%s\"%s}",
                        change.date(),
                        moreFields);
    }

    /** Some losses lie outside every term. */
    private void submitClaim() {
        Term term = pickItem(model.terms());
        LocalDate lossDate = pickDay(term.start().minusDays(100), countDays(term) + 200);
        LocalDate noticeDate = pickDay(lossDate, 400);
        String number = book.admin
                .withHeader("Prefer", "wait=60")
                .post("/api/claims", """
                        {"policyNumber": "%s", "lossDate": "%s", "noticeDate": "%s"}""", term.policy(), lossDate, noticeDate)
                .expectStatus(201)
                .getTextAt("/claimNumber");
        model.claims().add(new Claim(number, term.policy(), lossDate, noticeDate));
    }

    /** Expenses need no cover. Some entries are dated before the notice. */
    private void postEntry() {
        Claim claim = pickItem(model.claims());
        var entry = new Entry(
                claim.number(),
                pickItem(List.of("RESERVE", "RESERVE", "PAYMENT", "PAYMENT", "RECOVERY")),
                pickDay(claim.lossDate(), 800),
                random.nextInt(1, 3000));
        book.admin
                .withNewIdempotencyKey()
                .post(
                        "/api/claims/" + claim.number() + "/transactions",
                        """
                        {"type": "%s", "kind": "EXPENSE", "amount": "%s", "date": "%s"}""",
                        entry.type(),
                        entry.amount(),
                        entry.date())
                .expectStatus(201);
        model.entries().add(entry);
    }

    /** An earlier loss date can move the claim to another term and year. */
    private void amendLossDate() {
        int index = random.nextInt(model.claims().size());
        Claim claim = model.claims().get(index);
        LocalDate lossDate = claim.lossDate().minusDays(random.nextInt(1, 500));
        book.admin
                .post(
                        "/api/claims/" + claim.number() + "/amendments",
                        "{\"lossDate\": \"%s\", \"reason\": \"Typing error\"}",
                        lossDate)
                .expectStatus(201);
        model.claims().set(index, new Claim(claim.number(), claim.policy(), lossDate, claim.noticeDate()));
    }

    private static long countDays(Term term) {
        return DAYS.between(term.start(), term.end());
    }

    private LocalDate pickDay(LocalDate firstDay, long dayCount) {
        return firstDay.plusDays(random.nextLong(dayCount));
    }

    private <T> T pickItem(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
