import java.util.List;
import java.util.Map;

/** Stores correct data of every kind, in EUR. An upgrade must not change any of it. */
record OrdinaryStates(RecordingClient api) {
    void storeAll() throws Exception {
        storePolicyChanges();
        storeEntries();
        storeClaimHandling();
        storeOutcomes();
        storeImports();
    }

    private void storePolicyChanges() throws Exception {
        api.post("/api/policies", """
                {"policyNumber": "HOME-1", "product": "HOME", "currency": "EUR", "premium": "3650.00",
                 "holder": {"name": "Łukasz Wróbel", "email": "home-1@example.org"}, "deductibleBasis": "HIGHEST_ONCE",
                 "effectiveDate": "2025-01-01", "expirationDate": "2026-01-01",
                 "coverages": [{"code": "BUILDING", "limit": "100000", "deductible": "1000", "aggregateLimit": "500000"},
                               {"code": "CONTENTS", "limit": "20000", "deductible": "250"},
                               {"code": "GLASS", "limit": "2000"}]}""");
        api.submitClaim("REASSESSED", "HOME-1", "2025-05-10", 8000);
        api.post("/api/policies/HOME-1/endorsements", """
                {"effectiveDate": "2025-05-01", "fullTermPremiumChange": "365.00", "reason": "Lower deductible",
                 "coverages": [{"code": "BUILDING", "deductible": "500"}, {"code": "GLASS", "remove": true}]}""");
        api.changePolicy("HOME-1", "cancellations", "2025-09-01");
        api.changePolicy("HOME-1", "reinstatements", "2025-09-16");
        api.renewPolicy("HOME-1");
        api.post("/api/policies", """
                {"policyNumber": "NO-ADDRESS", "product": "MOTOR", "currency": "EUR", "holder": {"name": "Ann Other"},
                 "effectiveDate": "2025-01-01", "expirationDate": "2026-01-01",
                 "coverages": [{"code": "COLLISION", "limit": "30000"}]}""");
    }

    /** Every entry type, kind and status. The void is of a recovery on the day of recording, so it is correct. */
    private void storeEntries() throws Exception {
        String claim = api.submitClaim("EVERY-ENTRY", "HOME-1", "2025-05-20", 99000);
        api.postEntry(claim, "RESERVE", 90000, "2025-05-21");
        api.postEntry(claim, "PAYMENT", 2000, "2025-06-01");
        api.post(claim + "/transactions", """
                {"type": "PAYMENT", "kind": "EXPENSE", "amount": "150.25", "date": "2025-06-02", "payee": "Surveyor"}""");
        api.postAs("supervisor", api.postEntry(claim, "PAYMENT", 26000, "2025-06-03") + "/approval", "{}");
        api.postAs(
                "supervisor",
                api.postEntry(claim, "PAYMENT", 27000, "2025-06-04") + "/rejection",
                "{\"reason\": \"No invoice\"}");
        api.postEntry(claim, "RECOVERY", 300, "2025-07-01");
        String recoveryId = api.post(claim + "/transactions", "{\"type\": \"RECOVERY\", \"amount\": \"40\"}")
                .required("id")
                .asText();
        api.post(claim + "/transactions/" + recoveryId + "/void", "{\"reason\": \"Wrong claim\"}");
        api.postEntry(claim, "PAYMENT", 28000, "2025-08-01");

        String exGratia = api.submitClaim("EX-GRATIA", "HOME-1", "2025-05-22", 600);
        String paymentId = api.postAs("adjuster", exGratia + "/transactions", """
                {"type": "PAYMENT", "coverage": "BUILDING", "amount": "600", "date": "2025-06-01",
                 "exGratia": true, "reason": "Goodwill"}""").required("id").asText();
        api.postAs("supervisor", exGratia + "/transactions/" + paymentId + "/approval", "{}");
    }

    private void storeClaimHandling() throws Exception {
        String claim = api.submitClaim("""
                {"reference": "HANDLED", "policyNumber": "HOME-1", "lossDate": "2025-03-01", "noticeDate": "2025-03-04",
                 "cause": "WATER", "description": "Burst pipe",
                 "losses": [{"coverage": "BUILDING", "amount": "4000"}, {"coverage": "CONTENTS", "amount": "900.50"}]}""");
        api.post(claim + "/assignment", "{\"assignee\": \"adjuster\"}");
        api.post(claim + "/notes", "{\"text\": \"Called the holder.\\nA plumber comes on Monday.\"}");
        attachFile(claim, "invoice.txt", "Invoice 17: 4,000.00 €");
        attachFile(claim, "meter-readings.txt", "0123456789".repeat(300_000));
        api.post(claim + "/amendments", """
                {"reason": "Final invoice", "lossDate": "2025-03-02",
                 "losses": [{"coverage": "BUILDING", "amount": "5000"}]}""");
        api.postEntry(claim, "RESERVE", 4500, "2025-03-05");
        api.postEntry(claim, "PAYMENT", 4000, "2025-04-01");
        api.post(claim + "/closure", "{\"closure\": \"SETTLED\"}");

        for (String closure : List.of("DENIED", "WITHDRAWN", "DUPLICATE")) {
            String closed = api.submitClaim(closure, "HOME-1", "2025-02-01", 3000);
            if (closure.equals("DENIED")) {
                api.submitClaim("SAME-LOSS", "HOME-1", "2025-02-01", 3000);
                api.requireSuccess(
                        api.send("admin", "DELETE", closed + "/flags/POSSIBLE_DUPLICATE?reason=Checked", Map.of(), ""));
            }
            api.post(closed + "/closure", "{\"closure\": \"%s\", \"reason\": \"See the file\"}".formatted(closure));
        }

        String overpaid = api.submitClaim("PAID-OVER-PAYABLE", "HOME-1", "2025-02-10", 3000);
        api.postEntry(overpaid, "PAYMENT", 2000, "2025-03-01");
        api.post(overpaid + "/amendments", """
                {"reason": "Smaller loss", "losses": [{"coverage": "BUILDING", "amount": "1500"}]}""");
    }

    private void storeOutcomes() throws Exception {
        api.submitClaim("UNMATCHED", "UNKNOWN-1", "2025-05-20", 1000);
        api.submitClaim("NO-COVER", "HOME-1", "2025-09-10", 1000);
        api.submitClaim("""
                {"policyNumber": "HOME-1", "lossDate": "2025-06-10", "noticeDate": "2025-06-10",
                 "losses": [{"coverage": "BUILDING"}]}""");
        api.postAs("partner", "/api/claims", RecordingClient.formatClaim("PARTNER", "HOME-1", "2025-06-11", 2000));
    }

    private void storeImports() throws Exception {
        api.importFile("policies", """
                policyNumber,product,currency,holderName,holderEmail,effectiveDate,expirationDate,premium,coverage,limit
                IMPORTED-1,HOME,EUR,Ida Import,imported-1@example.org,2024-01-01,2025-01-01,900,BUILDING,50000
                IMPORTED-1,HOME,EUR,Ida Import,imported-1@example.org,2025-01-01,2026-01-01,950,BUILDING,50000
                REJECTED-1,HOME,EUR,Ida Import,,2025-02-30,2026-01-01,950,BUILDING,50000
                """);
        api.importFile("claims", """
                reference,policyNumber,lossDate,coverage,amount,closure,closedDate
                IMPORTED-CLOSED,IMPORTED-1,2024-03-01,BUILDING,3000,SETTLED,2024-06-01
                IMPORTED-WITH-ID,IMPORTED-1,2025-03-01,BUILDING,9000,,
                IMPORTED-WITHOUT-ID,IMPORTED-1,2025-04-01,BUILDING,9000,,
                """);
        api.importFile("transactions", """
                reference,entryId,date,type,coverage,amount
                IMPORTED-CLOSED,E-1,2024-03-05,RESERVE,BUILDING,3500
                IMPORTED-CLOSED,E-2,2024-05-01,PAYMENT,BUILDING,3000
                IMPORTED-WITH-ID,E-3,2025-05-01,PAYMENT,BUILDING,5000
                """);
        api.importFile("transactions", """
                reference,date,type,coverage,amount
                IMPORTED-WITHOUT-ID,2025-05-01,PAYMENT,BUILDING,5000
                IMPORTED-WITHOUT-ID,2025-05-02,PAYMENT,BUILDING,500
                IMPORTED-WITHOUT-ID,2025-05-02,PAYMENT,BUILDING,500
                """);
    }

    private void attachFile(String claimPath, String fileName, String content) throws Exception {
        String body = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"%s\"\r\n\r\n%s\r\n--b--\r\n"
                .formatted(fileName, content);
        var headers = Map.of("Content-Type", "multipart/form-data; boundary=b");
        api.requireSuccess(api.send("adjuster", "POST", claimPath + "/attachments", headers, body));
    }
}
