import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * Stores what the release gets wrong and an upgrade must handle. Each group has its own currency, so that it has its
 * own rows in every report.
 */
record WrongStates(RecordingClient api) {
    private static final String VOID_REASON = "{\"reason\": \"Entered by mistake\"}";

    void storeAll() throws Exception {
        storeLedgers();
        storeUnflaggedClaims();
        storeAggregates();
        storePolicyHistories();
        storeIdentifiers();
    }

    /** In GBP. */
    private void storeLedgers() throws Exception {
        api.issuePolicy("LEDGERS", "GBP");

        String backdatedReserve = api.submitClaim("BACKDATED-RESERVE", "LEDGERS", "2025-10-01", 30000);
        api.postEntry(backdatedReserve, "RESERVE", 10000, "2025-10-05");
        api.postEntry(backdatedReserve, "PAYMENT", 3000, "2026-01-04");
        api.postEntry(backdatedReserve, "RESERVE", 20000, "2025-12-31");

        String backdatedPayment = api.submitClaim("BACKDATED-PAYMENT", "LEDGERS", "2025-10-02", 30000);
        api.postEntry(backdatedPayment, "RESERVE", 5000, "2025-10-05");
        api.postEntry(backdatedPayment, "PAYMENT", 1000, "2026-01-10");
        api.postEntry(backdatedPayment, "PAYMENT", 2000, "2025-12-10");

        String voided = api.submitClaim("VOIDED-PAYMENT", "LEDGERS", "2025-10-03", 30000);
        api.post(api.postEntry(voided, "PAYMENT", 5000, "2025-10-10") + "/void", VOID_REASON);

        String voidedAfterReopening = api.submitClaim("VOID-AFTER-REOPENING", "LEDGERS", "2025-10-04", 30000);
        api.postEntry(voidedAfterReopening, "RESERVE", 5000, "2025-10-05");
        String payment = api.postEntry(voidedAfterReopening, "PAYMENT", 5000, "2025-10-10");
        closeAndReopen(voidedAfterReopening, "SETTLED");
        api.post(payment + "/void", VOID_REASON);

        String reopened = api.submitClaim("REOPENED", "LEDGERS", "2025-10-05", 30000);
        api.postEntry(reopened, "RESERVE", 4000, "2025-10-06");
        closeAndReopen(reopened, "WITHDRAWN");
    }

    private void closeAndReopen(String claimPath, String closure) throws Exception {
        api.post(claimPath + "/closure", "{\"closure\": \"%s\"}".formatted(closure));
        api.post(claimPath + "/reopening", "{\"reason\": \"New information\"}");
    }

    /** In USD. {@link #duplicatePayment} completes PAID-TWICE. */
    private void storeUnflaggedClaims() throws Exception {
        api.issuePolicy("UNFLAGGED", "USD");
        api.postEntry(api.submitClaim("PAID-TWICE", "UNFLAGGED", "2025-05-20", 8000), "PAYMENT", 7000, "2025-06-01");

        String closedOverPending = api.submitClaim("CLOSED-OVER-PENDING", "UNFLAGGED", "2025-05-21", 40000);
        api.postEntry(closedOverPending, "PAYMENT", 30000, "2025-06-01");
        api.post(closedOverPending + "/closure", "{\"closure\": \"SETTLED\"}");

        String overRecovered = api.submitClaim("RECOVERED-OVER-PAID", "UNFLAGGED", "2025-05-22", 8000);
        api.postEntry(overRecovered, "PAYMENT", 100, "2025-06-01");
        api.postEntry(overRecovered, "RECOVERY", 5000, "2025-06-02");

        api.submitClaim("""
                {"reference": "NOTICE-BEFORE-LOSS", "policyNumber": "UNFLAGGED", "lossDate": "2025-05-23",
                 "noticeDate": "2025-05-01", "losses": [{"coverage": "BUILDING", "amount": "2000"}]}""");

        api.postEntry(api.submitClaim("LIVE-ORIGINAL", "UNFLAGGED", "2025-05-24", 3000), "PAYMENT", 2000, "2025-06-01");
        api.importFile("claims", """
                reference,policyNumber,lossDate,coverage,amount
                IMPORTED-DUPLICATE,UNFLAGGED,2025-05-24,BUILDING,3000
                """);
    }

    /** In USD, with one claim in JPY. */
    private void storeAggregates() throws Exception {
        for (String number : List.of("AGGREGATE-1", "AGGREGATE-2")) {
            api.post("/api/policies", """
                    {"policyNumber": "%s", "product": "HOME", "currency": "USD", "holder": {"name": "Ann Other"},
                     "effectiveDate": "2025-01-01", "expirationDate": "2026-01-01",
                     "coverages": [{"code": "BUILDING", "limit": "10000", "aggregateLimit": "10000"}]}
                    """.formatted(number));
        }
        api.postEntry(api.submitClaim("AGGREGATE-FIRST", "AGGREGATE-1", "2025-03-01", 8000), "PAYMENT", 8000, "2025-06-01");
        String overdrawn = api.submitClaim("AGGREGATE-OVERDRAWN", "AGGREGATE-2", "2025-04-01", 8000);
        api.postEntry(overdrawn, "PAYMENT", 8000, "2025-06-02");
        api.post(overdrawn + "/amendments", "{\"reason\": \"Wrong policy\", \"policyNumber\": \"AGGREGATE-1\"}");

        api.issuePolicy("YEN", "JPY");
        String otherCurrency = api.submitClaim("AGGREGATE-IN-YEN", "YEN", "2025-04-02", 10000);
        api.post(otherCurrency + "/transactions", """
                {"type": "PAYMENT", "coverage": "BUILDING", "amount": "9000", "date": "2025-06-03"}""");
        api.post(otherCurrency + "/amendments", "{\"reason\": \"Wrong policy\", \"policyNumber\": \"AGGREGATE-2\"}");
    }

    /** In CHF, except OUT-OF-SEQUENCE, which is in SEK. */
    private void storePolicyHistories() throws Exception {
        api.issuePolicy("RENEWED-THEN-CANCELLED", "CHF");
        api.renewPolicy("RENEWED-THEN-CANCELLED");
        api.changePolicy("RENEWED-THEN-CANCELLED", "cancellations", "2025-07-01");
        api.submitClaim("IN-RENEWED-TERM", "RENEWED-THEN-CANCELLED", "2026-03-01", 8000);

        api.issuePolicy("CANCELLED-BEFORE-REINSTATEMENT", "CHF");
        api.changePolicy("CANCELLED-BEFORE-REINSTATEMENT", "cancellations", "2025-06-01");
        api.changePolicy("CANCELLED-BEFORE-REINSTATEMENT", "reinstatements", "2025-07-01");
        api.changePolicy("CANCELLED-BEFORE-REINSTATEMENT", "cancellations", "2025-04-01");
        api.submitClaim("AFTER-REINSTATEMENT", "CANCELLED-BEFORE-REINSTATEMENT", "2025-08-01", 8000);

        api.issuePolicy("DRIFT-1", "CHF", "2020-02-29", "2021-02-28");
        api.issuePolicy("DRIFT-2", "CHF", "2024-08-31", "2025-02-28");
        api.issuePolicy("DRIFT-3", "CHF", "2022-12-29", "2023-01-29");
        api.issuePolicy("DRIFT-4", "CHF", "2023-07-01", "2024-06-30");
        for (String number : List.of("DRIFT-1", "DRIFT-2", "DRIFT-3", "DRIFT-3", "DRIFT-3", "DRIFT-4")) {
            api.renewPolicy(number);
        }

        api.issuePolicy("INHERITED-ADDRESS", "CHF");
        api.post("/api/policies/INHERITED-ADDRESS/endorsements", """
                {"effectiveDate": "2025-06-01", "holder": {"name": "New Holder"}}""");

        api.issuePolicy("OUT-OF-SEQUENCE", "SEK");
        api.post("/api/policies/OUT-OF-SEQUENCE/endorsements", """
                {"effectiveDate": "2025-07-01", "fullTermPremiumChange": "730"}""");
        api.changePolicy("OUT-OF-SEQUENCE", "cancellations", "2025-04-01");
    }

    /** In DKK. Each of the three colliding policies has one claim. */
    private void storeIdentifiers() throws Exception {
        api.issuePolicy("HO-1", "DKK");
        api.issuePolicy("ho-1", "DKK");
        api.issuePolicy("HO-1\u00a0", "DKK");
        api.submitClaim("ON-UPPER-CASE", "HO-1", "2025-05-01", 2000);
        api.submitClaim("ON-LOWER-CASE", "ho-1", "2025-05-02", 3000);
        api.submitClaim("ON-NO-BREAK-SPACE", "HO-1\u00a0", "2025-05-03", 4000);

        api.issuePolicy("HO-2", "DKK");
        api.submitClaim("UNMATCHED-BY-CASE", "ho-2", "2025-05-04", 2000);
        api.submitClaim("M\u00fcller-1", "HO-2", "2025-05-05", 2000);
        api.submitClaim("Mu\u0308ller-1", "HO-2", "2025-05-06", 3000);
        api.submitClaim("Mu\u0308ller-2", "HO-2", "2025-05-07", 4000);
    }

    /** In NOK. From then on the release responds 500 for this policy and for any page of the list that has it. */
    void importUnreadablePolicy() throws Exception {
        api.importFile("policies", """
                policyNumber,product,currency,holderName,effectiveDate,expirationDate,premium,coverage,limit
                YEAR-1025,HOME,NOK,Ida Import,1025-01-01,2026-01-01,900,BUILDING,50000
                """);
    }

    /**
     * Inserts the rows that a stale read leaves: a second payment of PAID-TWICE with its event, while the claim's
     * totals count one payment. The race is too rare to reproduce here.
     */
    void duplicatePayment(Connection connection) throws SQLException {
        String claimId = "(select id from stored_claim where reference = 'PAID-TWICE')";
        try (var statement = connection.createStatement()) {
            statement.executeUpdate("""
                    insert into stored_entry
                    select (select max(id) + 1 from stored_entry), claim_id, type, kind, coverage, amount, entry_date,
                        payee, ex_gratia, reason, voids, recorded_by, recorded_at, status, decided_by, posted_at,
                        paid_move, outstanding_move, recovered_move, outstanding_date
                    from stored_entry where claim_id = %s""".formatted(claimId));
            statement.executeUpdate("""
                    insert into stored_event
                    select id + 1, type, policy_number, product, claim_id, origin, unclaimed, recorded_by, request_id,
                        replace(replace(body, concat('"', id, '"'), concat('"', id + 1, '"')),
                            concat('"id":"', (select min(id) from stored_entry where claim_id = %1$s), '"'),
                            concat('"id":"', (select max(id) from stored_entry), '"'))
                    from stored_event where type = 'claim.paid' and claim_id = %1$s""".formatted(claimId));
        }
    }
}
