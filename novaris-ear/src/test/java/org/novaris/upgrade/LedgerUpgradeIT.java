package org.novaris.upgrade;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ReleasedFixture;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** Upgrades the released data, with further rows that a stale read or a person's review would have left. */
@TestInstance(Lifecycle.PER_CLASS)
class LedgerUpgradeIT {
    private static final String CLAIM_ID = "(select id from stored_claim where reference = '%s')";

    private final ReleasedFixture fixture = ReleasedFixture.restore();
    private final ApiClient admin = fixture.server().createClient(User.ADMIN);

    @BeforeAll
    void startServer() throws SQLException {
        String url = requireNonNullElse(
                fixture.server().getVariable("NOVARIS_DB_URL"),
                "jdbc:h2:file:" + fixture.server().getDataDirectory() + "/database/novaris;DB_CLOSE_DELAY=0");
        try (var connection = DriverManager.getConnection(url, "novaris", "");
                var statement = connection.createStatement()) {
            for (String sql : List.of(
                    "update stored_claim set has_entries = false, paid = 0 where reference = 'IMPORTED-WITHOUT-ID'",
                    createSecondVoidSql("VOIDED-PAYMENT"),
                    "update stored_claim set paid = -5000 where reference = 'VOIDED-PAYMENT'",
                    "update stored_entry set amount = 2500, paid_move = 2500 where claim_id = "
                            + CLAIM_ID.formatted("LIVE-ORIGINAL"),
                    "update stored_claim set paid = 2500 where reference = 'LIVE-ORIGINAL'",
                    "update stored_entry set amount = 9500, paid_move = 9500 where claim_id = "
                            + CLAIM_ID.formatted("IMPORTED-WITH-ID"),
                    "update stored_claim set paid = 9500 where reference = 'IMPORTED-WITH-ID'",
                    "update stored_entry set amount = 3500, paid_move = 3500 where type = 'PAYMENT' and claim_id = "
                            + CLAIM_ID.formatted("IMPORTED-CLOSED"),
                    "update stored_claim set paid = 3500 where reference = 'IMPORTED-CLOSED'",
                    createClearedFlagSql("LIVE-ORIGINAL"),
                    createClearedFlagSql("PAID-TWICE"))) {
                assertThat(statement.executeUpdate(sql)).as(sql).isOne();
            }
        }
        fixture.server().start();
    }

    @AfterAll
    void stopServer() {
        fixture.close();
    }

    /** Each balance is paid and outstanding. Stored voids are dated on the day on which the fixture was made. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            BACKDATED-RESERVE,    2025-12, 0.00 10000.00,    0.00 20000.00
            BACKDATED-RESERVE,    2026-01, 3000.00 20000.00, 3000.00 17000.00
            BACKDATED-PAYMENT,    2025-12, 2000.00 5000.00,  2000.00 3000.00
            VOIDED-PAYMENT,       2025-12, 5000.00 0.00,     5000.00 0.00
            VOIDED-PAYMENT,       2999-12, -5000.00 0.00,    0.00 0.00
            VOID-AFTER-REOPENING, 2025-12, 5000.00 0.00,     5000.00 0.00
            VOID-AFTER-REOPENING, 2999-12, 0.00 5000.00,     0.00 0.00
            REOPENED,             2025-12, 0.00 4000.00,     0.00 4000.00
            """)
    void correctsMonthEndsOnlyForLaterKnownAt(String reference, String month, String released, String corrected) {
        assertThat(getMonthEnd(reference, month + "&knownAt=" + fixture.getKnownAt()))
                .isEqualTo(released);
        assertThat(getMonthEnd(reference, month)).isEqualTo(corrected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            PAID-TWICE,          14000.00, paid 14000.00 (was 7000.00)
            IMPORTED-WITHOUT-ID, 6000.00,  paid 6000.00 (was 0.00)
            VOIDED-PAYMENT,      0.00,     paid 0.00 (was -5000.00)
            """)
    void recalculatesTotalsFromEntries(String reference, String paid, String note) {
        assertThat(admin.get(fixture.getClaimPath(reference)).getTextAt("/totals/paid"))
                .isEqualTo(paid);
        assertThat(listNotes(reference, "claim.corrected"))
                .singleElement()
                .asString()
                .contains(note);
    }

    /** PAID-TWICE is flagged although a person had cleared the flag, because that person saw a wrong total. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PAID-TWICE          | PAID_OVER_PAYABLE   | 14000.00 was paid on BUILDING, not counting ex gratia payments, and 7000.00 is payable.
            IMPORTED-WITH-ID    | PAID_OVER_PAYABLE   | 9500.00 was paid on BUILDING
            AGGREGATE-FIRST     | PAID_OVER_AGGREGATE | 16000.00 USD on BUILDING, whose aggregate limit is 10000.00 USD.
            AGGREGATE-OVERDRAWN | PAID_OVER_AGGREGATE | 16000.00 USD on BUILDING, whose aggregate limit is 10000.00 USD.
            RECOVERED-OVER-PAID | RECOVERED_OVER_PAID | 5000.00 was recovered, and 100.00 was paid.
            NOTICE-BEFORE-LOSS  | NOTICE_BEFORE_LOSS  | before the loss date, 2025-05-23.
            """)
    void flagsClaimWithReason(String reference, String flag, String reason) {
        assertThat(listFlaggedReferences(flag)).contains(reference);
        assertThat(listNotes(reference, "claim.flagged"))
                .anySatisfy(note -> assertThat(note).startsWith(flag).contains(reason));
    }

    @Test
    void flagsNoExGratiaPaymentReviewedClaimOrSettledHistory() {
        for (String reference : List.of("EX-GRATIA", "LIVE-ORIGINAL", "IMPORTED-CLOSED")) {
            JsonNode claim = admin.get(fixture.getClaimPath(reference)).getJson();
            assertThat(Double.parseDouble(claim.at("/totals/paid").asString()))
                    .as(reference)
                    .isGreaterThan(
                            Double.parseDouble(claim.at("/assessment/payable").asString()));
            assertThat(listFlaggedReferences("PAID_OVER_PAYABLE")).doesNotContain(reference);
        }
        assertThat(listFlaggedReferences("PAID_OVER_AGGREGATE"))
                .containsExactlyInAnyOrder("AGGREGATE-FIRST", "AGGREGATE-OVERDRAWN");
    }

    @Test
    void restoresDecisionDueOfOpenClaimsWithoutPayment() {
        for (String reference : List.of("VOIDED-PAYMENT", "VOID-AFTER-REOPENING", "REOPENED")) {
            assertThat(admin.get(fixture.getClaimPath(reference)).getTextAt("/decisionDue"))
                    .as(reference)
                    .isNotEmpty();
        }
    }

    @Test
    void appliesStoredClosureToReserveThatIsBackDatedAfterUpgrade() {
        ApiResponse reserve = admin.withNewIdempotencyKey()
                .post(fixture.getClaimPath("REOPENED") + "/transactions", """
                        {"type": "RESERVE", "kind": "EXPENSE", "amount": 300, "date": "2026-02-01"}""")
                .expectStatus(201);

        assertThat(reserve.getTextAt("/totals/outstanding")).isEqualTo("0.00");
        assertThat(getMonthEnd("REOPENED", "2026-02")).isEqualTo("0.00 4300.00");
    }

    @Test
    void allowsRejectionOfPendingPaymentOnClosedClaim() {
        String path = fixture.getClaimPath("CLOSED-OVER-PENDING") + "/transactions";
        String entryId = admin.get(path).getItems().getFirst().required("id").asString();

        admin.post(path + "/" + entryId + "/rejection", "{\"reason\": \"Closed\"}")
                .expectStatus(201);
        assertThat(admin.get("/api/claims?pendingApproval=true&reference=CLOSED-OVER-PENDING")
                        .getItems())
                .isEmpty();
    }

    private static String createSecondVoidSql(String reference) {
        return """
                insert into stored_entry
                select (select max(id) + 1 from stored_entry), claim_id, type, kind, coverage, amount, entry_date, payee,
                    ex_gratia, reason, voids, recorded_by, recorded_at, status, decided_by, posted_at, paid_move,
                    outstanding_move, recovered_move, outstanding_date
                from stored_entry where type = 'VOID' and claim_id =\s""" + CLAIM_ID.formatted(reference);
    }

    /** Copies the fixture's one {@code claim.unflagged} event. */
    private static String createClearedFlagSql(String reference) {
        return """
                insert into stored_event
                select (select max(id) + 1 from stored_event), type, policy_number, product, %s, origin, unclaimed,
                    recorded_by, request_id, replace(body, 'POSSIBLE_DUPLICATE:', 'PAID_OVER_PAYABLE:')
                from stored_event where type = 'claim.unflagged' and claim_id = %s""".formatted(CLAIM_ID.formatted(reference), CLAIM_ID.formatted("DENIED"));
    }

    private String getMonthEnd(String reference, String monthAndQuery) {
        JsonNode row = admin.get("/api/reports/bordereau?month=" + monthAndQuery).getItems().stream()
                .filter(item -> item.path("reference").asString().equals(reference))
                .findFirst()
                .orElseThrow();
        return row.required("paidCarriedForward").asString() + " "
                + row.required("outstandingCarriedForward").asString();
    }

    private List<String> listFlaggedReferences(String flag) {
        return admin.get("/api/claims?flag=" + flag).getItems().stream()
                .map(claim -> claim.path("reference").asString())
                .toList();
    }

    private List<String> listNotes(String reference, String eventType) {
        return admin.get(fixture.getClaimPath(reference) + "/history").getItems().stream()
                .filter(item -> item.required("type").asString().equals(eventType))
                .map(item -> item.required("note").asString())
                .toList();
    }
}
