package org.novaris.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.files.ImportFixture.CLAIMS;
import static org.novaris.files.ImportFixture.ENTRIES;
import static org.novaris.files.ImportFixture.POLICIES;
import static org.novaris.files.ImportFixture.formatCounts;
import static org.novaris.files.ImportFixture.joinFields;
import static org.novaris.files.ImportFixture.listProblems;

import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;

class ImportIT {
    final Server server = Server.getShared();
    final ImportFixture book = new ImportFixture(server);

    @Test
    void rejectsOnlyTermOfInvalidRow() {
        String file = POLICIES + """
                #A,HOME,EUR,Anna,,2025-01-01,2026-01-01,420.00,BUILDING,50000.00,500.00
                #B,HOME,EUR,Ben,,2025-01-01,2026-01-01,100.00,BUILDING,50000.00,500.00
                #A,HOME,EUR,Anna,,2025-01-01,2026-01-01,420.00,CONTENTS,9000.00,
                #B,HOME,EUR,Ben,,2025-13-01,2026-01-01,100.00,CONTENTS,9000.00,
                #A,HOME,EUR,Anna,,2025-06-01,2026-06-01,420.00,BUILDING,50000.00,500.00
                #C,HOME,EUR,Cy,,2025-01-01,2026-01-01,100.00,BUILDING,50000.00,500.00
                #C,HOME,EUR,Cy,,2025-01-01,2026-01-01,100.00,CONTENTS,-5,
                #D,HOME,EUR,Di,,2025-01-01,2026-01-01,100.00,BUILDING,50000.00,500.00
                #D,HOME,EUR,Di,,2025-01-01,2026-01-01,90.00,CONTENTS,9000.00,
                """;

        ApiResponse dryRun = book.importFile("policies?dryRun=true", file);
        book.admin.get(book.applyPrefix("/api/policies/#A")).expectStatus(404);
        ApiResponse result = book.importFile("policies", file);

        assertThat(formatCounts(result)).isEqualTo("9 1 0 4").isEqualTo(formatCounts(dryRun));
        assertThat(result.getTextAt("/totalAmount")).isEqualTo("420.00");
        assertThat(listProblems(result))
                .isEqualTo(listProblems(dryRun))
                .satisfiesExactly(
                        problem -> assertThat(problem).isEqualTo("5 effectiveDate \"2025-13-01\" is not a date."),
                        problem ->
                                assertThat(problem).startsWith("6 policyNumber").contains("cannot overlap"),
                        problem -> assertThat(problem).isEqualTo("8 limit \"-5\" must not be negative."),
                        problem -> assertThat(problem).startsWith("10 premium \"90.00\" differs from row 9"));
        assertThat(book.admin
                        .get(book.applyPrefix("/api/policies/#A"))
                        .getJson()
                        .get("coverages"))
                .hasSize(2);
        book.admin.get(book.applyPrefix("/api/policies/#B")).expectStatus(404);
        assertThat(formatCounts(book.importFile("policies", file))).isEqualTo("9 0 1 4");
    }

    @Test
    void importsOnlyNewRowsForAnyAccount() {
        book.importPolicy("EUR");
        String first = CLAIMS
                + "#1,#P,2025-05-20,BUILDING,5000.00\n#2,#P,2025-05-20,BUILDING,300.00\n#1,#P,2025-05-20,BUILDING,3000.00\n";
        assertThat(formatCounts(book.importFile("claims", first))).isEqualTo("3 2 0 0");

        ApiResponse again = book.sendFile(server.createClient(User.OTHER_SUPERVISOR), "claims", CLAIMS + """
                #1,#P,2025-05-20,BUILDING,3000
                #1,#P,2025-05-20,BUILDING,5000
                #2,#P,2025-05-20,BUILDING,301.00
                #3,#unknown,2025-05-20,BUILDING,1.00
                #4,#P,2999-05-20,BUILDING,1.00
                #5,#P,2025-05-20,BUILDING,$1.00
                """)
                .expectStatus(200);

        assertThat(formatCounts(again)).isEqualTo("6 1 1 3");
        assertThat(listProblems(again).get(0))
                .startsWith("4 reference")
                .contains(book.findClaim("#2").get("claimNumber").asString());
        assertThat(listProblems(again).get(1)).startsWith("6 lossDate");
        assertThat(listProblems(again).get(2)).isEqualTo("7 amount \"$1.00\" is not an amount in EUR.");
        assertThat(joinFields(book.findClaim("#1"), "assessment/outcome", "assessment/payable"))
                .isEqualTo("COVERED 7000.00");
        assertThat(book.findClaim("#1").get("flags")).isEmpty();
        assertThat(book.findClaim("#1").has("actionDue")).isFalse();
    }

    @Test
    void createsNoMailOrDocuments() {
        book.importPolicy("EUR")
                .importFile(
                        "claims",
                        "reference,policyNumber,lossDate,closure,closedDate\n#1,#P,2025-05-20,settled,2025-06-01");
        book.importFile("transactions", ENTRIES + "#1,2025-05-25,PAYMENT,BUILDING,10.00");

        // Events are handled in order, so the mail for this later change shows that the import's were skipped.
        book.admin
                .withNewIdempotencyKey()
                .post(book.applyPrefix("/api/policies/#P/cancellations"), "{\"effectiveDate\": \"2025-12-01\"}")
                .expectStatus(201);

        assertThat(server.getSmtpServer().awaitMessagesTo(book.applyPrefix("#@example.org"), 1))
                .hasSize(1);
        assertThat(book.admin
                        .get(book.applyPrefix("/api/policies/#P/notifications"))
                        .getItems())
                .hasSize(1);
        assertThat(book.admin
                        .get(book.applyPrefix("/api/policies/#P/documents"))
                        .getItems())
                .hasSize(1);
    }

    @Test
    void reassessesAClaimWhenItsTermArrives() {
        book.importFile("claims", CLAIMS + "#1,#P,2025-05-20,BUILDING,8000.00");
        assertThat(joinFields(book.findClaim("#1"), "assessment/outcome")).isEqualTo("POLICY_UNMATCHED");

        book.importPolicy("EUR");

        await().atMost(Server.TIMEOUT)
                .until(() ->
                        joinFields(book.findClaim("#1"), "assessment/payable").equals("7000.00"));
        assertThat(formatCounts(book.importFile("claims", CLAIMS + "#1,#P,2025-05-20,BUILDING,8000.00")))
                .isEqualTo("1 0 1 0");
    }

    @Test
    void identifiesLedgerRowByFieldsAndOccurrence() {
        book.importPolicy("EUR").importFile("claims", CLAIMS + "#1,#P,2025-05-20,BUILDING,8000.00");
        String payment = "#1,2025-06-02,payment,building,30000.00\n";
        String file = ENTRIES + payment + "#1,2025-06-01,RESERVE,BUILDING,100000.00\n" + payment;
        assertThat(formatCounts(book.importFile("transactions?dryRun=true", file)))
                .isEqualTo("3 3 0 0");
        assertThat(formatCounts(book.importFile("transactions", file))).isEqualTo("3 3 0 0");

        ApiResponse longer = book.importFile(
                "transactions",
                file + payment.replace(".00", "")
                        + "#9,2025-06-02,PAYMENT,BUILDING,1\n#1,2025-06-02,PAYMENT,BUILDING,x");

        assertThat(formatCounts(longer)).isEqualTo("6 1 3 2");
        assertThat(joinFields(book.findClaim("#1"), "totals/paid", "totals/outstanding"))
                .isEqualTo("90000.00 10000.00");
        assertThat(book.findClaim("#1").get("flags")).isEmpty();
    }

    @Test
    void identifiesLedgerRowByEntryId() {
        book.importPolicy("EUR").importFile("claims", CLAIMS + "#1,#P,2025-05-20,BUILDING,8000.00");
        String file = "claimNumber,entryId,date,type,kind,amount\n"
                + book.findClaim("#1").get("claimNumber").asString() + ",#E,2025-06-02,PAYMENT,EXPENSE,";
        book.importFile("transactions", file + "10.00");

        assertThat(formatCounts(book.importFile("transactions", file + "10.0"))).isEqualTo("1 0 1 0");
        assertThat(listProblems(book.importFile("transactions", file + "11.00")))
                .singleElement()
                .asString()
                .startsWith("2 entryId");
        assertThat(joinFields(book.findClaim("#1"), "totals/paid")).isEqualTo("10.00");
    }

    @Test
    void rejectsAmbiguousFileWithoutConsumingKey() {
        String file = CLAIMS + "#1,#P,2025-01-01,BUILDING,1.00\n#2,#P,03/04/2025,BUILDING,1.00";
        ApiClient keyed = server.createClient(User.SUPERVISOR).withNewIdempotencyKey();

        assertThat(book.sendFile(keyed, "claims", file).expectStatus(422).getTextAt("/errors/0/field"))
                .isEqualTo("dateOrder");
        ApiResponse first = book.sendFile(keyed, "claims?dateOrder=DMY", file).expectStatus(200);

        assertThat(formatCounts(first)).isEqualTo("2 2 0 0");
        assertThat(book.sendFile(keyed, "claims?dateOrder=DMY", file)
                        .expectStatus(200)
                        .getJson())
                .isEqualTo(first.getJson());
        book.sendFile(keyed, "claims?dateOrder=DMY", file + "5").expectStatus(422);
    }

    @Test
    void createsEachClaimOnceWhenImportsRace() {
        String file = CLAIMS
                + IntStream.range(0, 600)
                        .mapToObj("#%d,#P,2025-05-20,BUILDING,1.00\n"::formatted)
                        .collect(Collectors.joining());
        ApiClient asyncClient = server.createClient(User.SUPERVISOR).withHeader("Prefer", "respond-async");

        List<String> locations = IntStream.range(0, 3)
                .mapToObj(i -> URI.create(book.sendFile(asyncClient, "claims", file)
                                .expectStatus(202)
                                .getHeader("Location"))
                        .getPath())
                .toList();

        assertThat(locations.stream()
                        .map(location -> await().atMost(Server.TIMEOUT)
                                .until(() -> book.admin.get(location), response -> response.getStatus() == 200))
                        .mapToInt(result -> result.getJson().get("created").asInt())
                        .sum())
                .isEqualTo(600);
    }

    @Test
    void rejectsOtherRolesAndMistypedOptions() {
        book.sendFile(server.createClient(User.ADJUSTER), "claims", CLAIMS).expectStatus(403);
        book.sendFile(server.createClient(User.PARTNER), "claims/preview", CLAIMS)
                .expectStatus(403);
        book.sendFile(book.admin, "claims?dryrun=true", CLAIMS).expectStatus(422);
        book.sendFile(book.admin, "claims?column.sum=amount", CLAIMS).expectStatus(422);
        book.sendFile(book.admin, "claims", "").expectStatus(400);
        book.sendFile(book.admin, "invoices", CLAIMS).expectStatus(404);
    }
}
