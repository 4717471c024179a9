package org.novaris.business;

import java.util.List;
import java.util.UUID;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** A customer with a policy number and an address that no other test uses. */
record CustomerFixture(Server server, String number) {
    CustomerFixture() {
        this(Server.getShared());
    }

    CustomerFixture(Server server) {
        this(server, "HO-" + UUID.randomUUID());
    }

    String getEmail() {
        return number + "@example.org";
    }

    String getPolicyPath() {
        return "/api/policies/" + number;
    }

    /** Returns the example policy of docs/rules.md: year 2025, premium 3,650, limit 100,000, deductible 1,000. */
    String createPolicyJson() {
        return createPolicyJson("\"limit\": \"100000.00\", \"deductible\": \"1000.00\"");
    }

    String createPolicyJson(String building) {
        return """
                {"policyNumber": "%s", "product": "HOME", "currency": "EUR", "premium": "3650.00",
                 "holder": {"name": "Anna Müller", "email": "%s"},
                 "effectiveDate": "2025-01-01", "expirationDate": "2026-01-01",
                 "coverages": [{"code": "BUILDING", %s}]}""".formatted(number, getEmail(), building);
    }

    CustomerFixture issueDefaultPolicy() {
        return issuePolicy(createPolicyJson());
    }

    CustomerFixture issuePolicy(String policy) {
        createUnderwriterClient().post("/api/policies", policy).expectStatus(201);
        return this;
    }

    ApiClient createUnderwriterClient() {
        return server.createClient(User.UNDERWRITER).withNewIdempotencyKey();
    }

    /** Posts {@code json} to the policy's subresource {@code kind}, such as {@code endorsements}. */
    ApiResponse postChange(String kind, String json) {
        return createUnderwriterClient().post(getPolicyPath() + "/" + kind, json);
    }

    String createClaimJson(String reference, String lossDate, Object amount) {
        return """
                {"reference": "%s %s", "policyNumber": "%s", "lossDate": "%s", "cause": "WATER",
                 "description": "Burst pipe", "losses": [{"coverage": "BUILDING", "amount": "%s"}]}""".formatted(number, reference, number, lossDate, amount);
    }

    ClaimFixture registerClaim(String lossDate, Object amount) {
        return new ClaimFixture(
                server,
                postClaim(createClaimJson(UUID.randomUUID().toString(), lossDate, amount))
                        .expectStatus(201)
                        .getTextAt("/claimNumber"));
    }

    ClaimFixture submitClaim(String lossDate, String noticeDate, Object amount) {
        String notice = createClaimJson(UUID.randomUUID().toString(), lossDate, amount)
                .replace("\"cause\"", "\"noticeDate\": \"" + noticeDate + "\", \"cause\"");
        return new ClaimFixture(server, postClaim(notice).expectStatus(201).getTextAt("/claimNumber"));
    }

    ApiResponse postClaim(String notice) {
        return server.createClient(User.ADJUSTER)
                .withHeader("Prefer", "wait=60")
                .post("/api/claims", notice);
    }

    /** Returns the numbers of this policy's claims that match {@code filter}, such as {@code &status=OPEN}. */
    List<String> listClaimNumbers(String filter) {
        return server.createClient(User.ADJUSTER).get("/api/claims?policyNumber=" + number + filter).getItems().stream()
                .map(claim -> claim.path("claimNumber").asString())
                .toList();
    }
}
