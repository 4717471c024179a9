package org.novaris.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.files.ImportFixture.CLAIMS;
import static org.novaris.files.ImportFixture.ENTRIES;
import static org.novaris.files.ImportFixture.joinFields;

import java.net.URI;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Each test imports its book in a currency that no other test uses, and reads only that currency's rows. */
class ReportIT {
    final Server server = Server.getShared();
    final ImportFixture book = new ImportFixture(server);

    @Test
    void sumsBookAndExcludesDeniedClaimsFromPayable() {
        importClaimHistory("NOK");

        assertThat(getReportRows("summary", "NOK", "claims", "claimed", "payable", "paid", "outstanding"))
                .containsExactly("3 16000.00 9000.00 5500.00 2000.00");
        assertThat(getReportRows(
                        "summary?asOf=2024-12-31", "NOK", "claims", "claimed", "payable", "paid", "outstanding"))
                .containsExactly("1 8000.00 7000.00 2000.00 5000.00");
        assertThat(getReportRows("summary?asOf=2025-03-15", "NOK", "claims", "payable"))
                .containsExactly("3 13000.00");
        assertThat(getReportRows(
                        "loss-ratio", "NOK", "year", "policies", "premium", "claims", "paid", "incurred", "lossRatio"))
                .containsExactly("2024 1 1000.00 1 5500.00 5500.00 550.0", "2025 1 1000.00 2 0.00 2000.00 200.0");
    }

    @Test
    void dividesLossesByThePremiumEarnedForTheSameExposure() {
        book.importFile(
                "policies", ImportFixture.POLICIES + "#P,HOME,GHS,Anna,,2025-07-01,2026-07-01,3650,BUILDING,9000,0");
        book.importFile("claims", CLAIMS + "#1,#P,2026-02-10,BUILDING,1000");
        book.importFile("transactions", ENTRIES + "#1,2026-02-11,PAYMENT,BUILDING,1000");
        String[] columns = {"year", "policies", "premium", "earnedPremium", "claims", "lossRatio"};

        assertThat(getReportRows("loss-ratio", "GHS", columns))
                .containsExactly("2025 1 3650.00 1840.00 0 0.0", "2026 0 0.00 1810.00 1 55.2");
        assertThat(getReportRows("loss-ratio?basis=underwriting", "GHS", columns))
                .containsExactly("2025 1 3650.00 3650.00 1 27.4");
        assertThat(getReportRows("loss-ratio?basis=underwriting&asOf=2026-02-28", "GHS", columns))
                .containsExactly("2025 1 3650.00 2430.00 1 41.2");
        assertThat(server.runCommand("report", "loss-ratio", "--basis", "underwriting", "--format", "csv")
                        .expectSuccess())
                .contains("lossRatio,earnedPremium", "2025,GHS,1,3650.00,1,1000.00,1000.00,27.4,3650.00");
    }

    @Test
    void countsPremiumAsOfADayAfterChangesOutOfSequence() {
        book.importFile(
                "policies", ImportFixture.POLICIES + "#P,HOME,MUR,Anna,,2025-01-01,2026-01-01,3650,BUILDING,9000,0");
        book.admin
                .withNewIdempotencyKey()
                .post(book.applyPrefix("/api/policies/#P/endorsements"), """
                {"effectiveDate": "2025-07-01", "fullTermPremiumChange": "730"}""")
                .expectStatus(201);
        book.admin
                .post(book.applyPrefix("/api/policies/#P/cancellations"), "{\"effectiveDate\": \"2025-04-01\"}")
                .expectStatus(201);

        assertThat(getReportRows("loss-ratio?asOf=2025-03-30", "MUR", "premium", "earnedPremium"))
                .containsExactly("3650.00 890.00");
        assertThat(getReportRows("loss-ratio?asOf=2025-04-30", "MUR", "premium", "earnedPremium"))
                .containsExactly("900.00 900.00");
        assertThat(getReportRows("loss-ratio", "MUR", "premium", "earnedPremium"))
                .containsExactly("900.00 900.00");
    }

    @Test
    void movesAClaimToATermThatIsRecordedLaterOnlyInNewReports() {
        book.importFile("claims", "reference,policyNumber,lossDate,currency\n#1,#P,2025-02-10,NAD");
        String report = "loss-ratio?basis=underwriting";
        String unmatchedAt = book.admin.get("/api/reports/" + report).getTextAt("/knownAt");

        book.importFile(
                "policies", ImportFixture.POLICIES + "#P,HOME,NAD,Anna,,2024-07-01,2025-07-01,3650,BUILDING,9000,0");
        await().untilAsserted(() ->
                assertThat(getReportRows(report, "NAD", "year", "claims")).containsExactly("2024 1"));
        String matchedAt = book.admin.get("/api/reports/" + report).getTextAt("/knownAt");

        book.admin
                .post(book.applyPrefix("/api/policies/#P/cancellations"), "{\"effectiveDate\": \"2025-01-01\"}")
                .expectStatus(201);
        book.importFile(
                "policies", ImportFixture.POLICIES + "#P,HOME,NAD,Anna,,2025-01-01,2026-01-01,3650,BUILDING,9000,0");
        await().untilAsserted(() ->
                assertThat(getReportRows(report, "NAD", "year", "claims")).containsExactly("2024 0", "2025 1"));

        assertThat(getReportRows(report + "&knownAt=" + unmatchedAt, "NAD", "year", "claims"))
                .containsExactly("2025 1");
        assertThat(getReportRows(report + "&knownAt=" + matchedAt, "NAD", "year", "claims"))
                .containsExactly("2024 1");
    }

    @Test
    void excludesClaimsNotifiedAfterCutoff() {
        book.importPolicy("TZS").importFile("claims", """
                reference,policyNumber,lossDate,noticeDate,coverage,amount
                #late,#P,2024-12-01,2025-01-10,BUILDING,2000
                #undated,#P,2024-12-02,,BUILDING,3000
                #reserved,#P,2024-12-03,2025-01-10,BUILDING,4000
                """);
        book.importFile("transactions", ENTRIES + "#reserved,2024-12-20,RESERVE,BUILDING,100");

        assertThat(getReportRows("summary?asOf=2024-12-19", "TZS", "claims", "claimed"))
                .containsExactly("1 3000.00");
        assertThat(getReportRows("summary?asOf=2025-01-09", "TZS", "claims", "claimed"))
                .containsExactly("2 7000.00");
        assertThat(getReportRows("summary?asOf=2025-01-10", "TZS", "claims", "claimed"))
                .containsExactly("3 9000.00");
        assertThat(getReportRows("bordereau?month=2024-12", "TZS", "reference"))
                .containsExactly(book.applyPrefix("#undated #reserved").split(" "));
        assertThat(getReportRows("bordereau?month=2025-01", "TZS", "reference")).hasSize(3);
    }

    @Test
    void includesYearWithoutClaimsInTriangle() {
        book.importFile(
                "claims", "reference,policyNumber,lossDate,currency\n#1,#P,2022-02-10,KES\n#2,#P,2024-02-10,KES");

        assertThat(getReportRows("triangle", "KES", "origin", "values/0", "values/1", "values/2"))
                .containsExactly("2022 0.00 0.00 0.00", "2023 0.00 0.00 ", "2024 0.00  ");
    }

    @Test
    void developsEachLossYearByTheYearOfItsEntries() {
        importClaimHistory("CZK");

        assertThat(getReportRows(
                        "triangle?measure=paid&asOf=2025-12-31", "CZK", "origin", "values/0", "values/1", "values/2"))
                .containsExactly("2024 2000.00 5500.00 ", "2025 0.00  ");
        assertThat(getReportRows("triangle?measure=incurred&asOf=2025-12-31", "CZK", "origin", "values/0", "values/1"))
                .containsExactly("2024 7000.00 5500.00", "2025 2000.00 ");
    }

    @Test
    void bringsForwardPreviousMonthBalances() {
        importClaimHistory("HUF");

        for (var month = YearMonth.of(2024, 11); month.isBefore(YearMonth.of(2025, 5)); month = month.plusMonths(1)) {
            List<String> carried = getReportRows(
                    "bordereau?month=" + month,
                    "HUF",
                    "claimNumber",
                    "paidCarriedForward",
                    "outstandingCarriedForward",
                    "recoveredCarriedForward");
            assertThat(getReportRows(
                            "bordereau?month=" + month.plusMonths(1),
                            "HUF",
                            "claimNumber",
                            "paidBroughtForward",
                            "outstandingBroughtForward",
                            "recoveredBroughtForward"))
                    .containsAll(carried)
                    .allMatch(row -> carried.contains(row) || row.endsWith(" 0.00 0.00 0.00"));
        }
        assertThat(getReportRows(
                        "bordereau?month=2025-02",
                        "HUF",
                        "paidMoved",
                        "outstandingBroughtForward",
                        "outstandingMoved",
                        "recoveredMoved"))
                .containsExactly("0.00 1500.00 -1500.00 400.00");
    }

    @Test
    void skipsLaterLossesWithoutEntriesInBordereauPages() {
        List<Integer> early = List.of(1, 2, 9, 30, 31);
        book.importFile(
                "claims",
                IntStream.rangeClosed(1, 40)
                        .mapToObj(n ->
                                "#%d,#none,%d-05-20,DKK,BUILDING,10\n".formatted(n, early.contains(n) ? 1901 : 2024))
                        .collect(joining("", "reference,policyNumber,lossDate,currency,coverage,amount\n", "")));
        book.importFile(
                "transactions", ENTRIES + "#9,1901-06-01,RESERVE,BUILDING,10\n#10,2024-06-01,RESERVE,BUILDING,10");
        for (String claim : List.of("#9", "#30")) {
            book.admin
                    .post(
                            book.getClaimPath(claim) + "/amendments",
                            "{\"lossDate\": \"2024-02-02\", \"reason\": \"Typing error\"}")
                    .expectStatus(201);
        }

        for (int limit : List.of(1, 2, 3, 100)) {
            List<String> listed = new ArrayList<>();
            for (String after = "-9223372036854775808"; !after.equals("null"); ) {
                ApiResponse page =
                        book.admin.get("/api/reports/bordereau?month=1901-12&limit=" + limit + "&after=" + after);
                assertThat(page.getHeader("Novaris-Next"))
                        .isEqualTo(page.getJson().path("next").asString(""));
                page.getItems().forEach(row -> listed.add(row.get("reference").asString()));
                after = page.getJson().path("next").asString("null");
            }
            assertThat(listed).containsExactly(book.applyPrefix("#1 #2 #9 #31").split(" "));
        }
    }

    @Test
    void reproducesReportForEarlierKnownAt() {
        importClaimHistory("RON");
        List<ApiResponse> sent = Stream.of(
                        "summary?", "loss-ratio?", "triangle?measure=incurred&", "bordereau?month=2025-03&")
                .map(report ->
                        book.admin.get("/api/reports/" + report + "format=json").expectStatus(200))
                .toList();

        String claim = book.getClaimPath("#2");
        book.admin
                .post(claim + "/amendments", "{\"lossDate\": \"2024-02-02\", \"reason\": \"Typing error\"}")
                .expectStatus(201);
        book.admin.withNewIdempotencyKey().post(claim + "/transactions", """
                {"type": "PAYMENT", "coverage": "BUILDING", "amount": "100.00", "date": "2025-03-20"}""").expectStatus(201);
        book.admin
                .post(claim + "/closure", "{\"closure\": \"WITHDRAWN\", \"reason\": \"Asked to\"}")
                .expectStatus(201);
        book.admin
                .post(book.applyPrefix("/api/policies/#P/cancellations"), "{\"effectiveDate\": \"2025-07-01\"}")
                .expectStatus(201);
        book.importFile("claims", CLAIMS + "#4,#P,2024-05-20,BUILDING,9000.00");

        for (ApiResponse report : sent) {
            URI requestUri = report.httpResponse().uri();
            String path = requestUri.getPath() + "?" + requestUri.getQuery();
            assertThat(book.admin.get(path).getItems()).isNotEqualTo(report.getItems());
            assertThat(book.admin
                            .get(path + "&knownAt=" + report.getTextAt("/knownAt"))
                            .getText())
                    .isEqualTo(report.getText());
        }
        assertThat(getReportRows("loss-ratio", "RON", "year", "premium", "claims", "paid", "incurred"))
                .containsExactly("2024 1000.00 3 5600.00 5600.00", "2025 495.89 1 0.00 0.00");
    }

    @Test
    void escapesFormulaInCsv() {
        book.importPolicy("ISK").importFile("claims", CLAIMS + "\"=1+#,2\",#P,2025-05-20,BUILDING,8000");

        ApiResponse csv = book.admin
                .get("/api/reports/bordereau?month=2025-05&format=csv")
                .expectStatus(200);

        assertThat(csv.getHeader("Content-Type")).startsWith("text/csv");
        assertThat(csv.getText())
                .startsWith("claimNumber,reference,")
                .contains(book.applyPrefix(",\"'=1+#,2\",#P,2025-05-20,ISK,0,0,0,"));
    }

    @Test
    void rejectsOtherRolesAndInvalidParameters() {
        server.createClient(User.ADJUSTER).get("/api/reports/summary").expectStatus(403);
        server.createClient(User.PARTNER)
                .get("/api/reports/bordereau?month=2025-01&format=csv")
                .expectStatus(403);
        Stream.of(
                        "bordereau",
                        "bordereau?month=May",
                        "triangle?measure=owed",
                        "loss-ratio?basis=calendar",
                        "summary?asOf=today",
                        "summary?format=xml")
                .forEach(report -> book.admin.get("/api/reports/" + report).expectStatus(422));
    }

    @Test
    void runsDemoAndListsItsClaims() {
        assertThat(server.runCommand("demo").expectSuccess())
                .contains("would pay 7,500.00, not 7,000.00", "Flagged COVER_CHANGED")
                .doesNotContainPattern("[1-9] rejected");
        assertThat(server.runCommand("claim", "list", "--policy", "DEMO-101").expectSuccess())
                .contains("DEMO-CLAIM-1", "DEMO-CLAIM-7");
        assertThat(server.runCommand(
                                "claim",
                                "submit",
                                "--policy",
                                "DEMO-102",
                                "--date",
                                "2025-03-01",
                                "--loss",
                                "building=2500")
                        .expectSuccess())
                .contains("COVERED, payable 1,500.00 EUR");
    }

    /** Imports a claim of 2024 that is settled in 2025, an open claim and a denied claim. */
    private void importClaimHistory(String currency) {
        book.importPolicy(currency).importFile("claims", """
                reference,policyNumber,lossDate,coverage,amount,closure,closedDate
                #1,#P,2024-11-20,BUILDING,8000.00,SETTLED,2025-02-20
                #2,#P,2025-03-01,BUILDING,3000.00,,
                #3,#P,2025-03-02,BUILDING,5000.00,DENIED,2025-04-01
                """);
        ApiResponse ledger = book.importFile("transactions", ENTRIES + """
                #1,2024-11-21,RESERVE,BUILDING,7000.00
                #1,2024-12-31,PAYMENT,BUILDING,2000.00
                #1,2025-01-01,PAYMENT,BUILDING,3500.00
                #1,2025-02-10,RECOVERY,BUILDING,400.00
                #2,2025-03-05,RESERVE,BUILDING,2000.00
                """);
        assertThat(ImportFixture.formatCounts(ledger)).isEqualTo("5 5 0 0");
    }

    private List<String> getReportRows(String report, String currency, String... columns) {
        return server.createClient(User.SUPERVISOR).get("/api/reports/" + report).expectStatus(200).getItems().stream()
                .filter(row -> row.get("currency").asString().equals(currency))
                .map(row -> joinFields(row, columns))
                .toList();
    }
}
