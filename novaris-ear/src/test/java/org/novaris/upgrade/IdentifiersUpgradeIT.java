package org.novaris.upgrade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.novaris.api.PolicyNumber;
import org.novaris.client.NovarisClient;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ReleasedFixture;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** The identifiers and imports that release 4c3b43f stored. The tests change data, so they have their own server. */
@AnyDatabase
@TestInstance(Lifecycle.PER_CLASS)
class IdentifiersUpgradeIT {
    private final ReleasedFixture fixture = ReleasedFixture.restore();
    private final Server server = fixture.server();
    private final ApiClient admin = server.createClient(User.ADMIN).withHeader("Prefer", "wait=60");
    private final NovarisClient client = new NovarisClient(server.getUrl(), User.ADMIN.getAccount(), User.PASSWORD);

    @BeforeAll
    void startServer() {
        server.start();
        admin.post("/api/ops/subscribers/intake/resume", "").expectStatus(204);
    }

    @AfterAll
    void stopServer() {
        fixture.close();
    }

    @Test
    void listsCollidingNumbers() {
        assertThat(client.listPolicyNumberCollisions(null).items())
                .singleElement()
                .satisfies(collision -> assertThat(collision.policies())
                        .map(policy -> policy.policyNumber().value())
                        .containsExactly("HO-1", "ho-1", "HO-1\u00A0"));

        ApiClient console = signInToConsole();
        assertThat(console.get("/policies").expectStatus(200).getText()).contains("/policies/collisions");
        assertThat(console.get("/policies/collisions").expectStatus(200).getText())
                .contains("number=HO-1\"", "number=ho-1\"", "number=HO-1%C2%A0\"");
    }

    @Test
    void keepsEachCollidingPolicyReachableWithItsOwnClaims() {
        Map.of("HO-1", "ON-UPPER-CASE", "ho-1", "ON-LOWER-CASE", "HO-1\u00A0", "ON-NO-BREAK-SPACE")
                .forEach((number, reference) -> {
                    String encoded = URLEncoder.encode(number, UTF_8);
                    assertThat(admin.get("/api/policies/" + encoded).getTextAt("/policyNumber"))
                            .isEqualTo(number);
                    assertThat(admin.get("/api/claims?lossTo=2025-05-31&policyNumber=" + encoded)
                                    .getItems())
                            .map(claim -> claim.path("reference").asString())
                            .containsExactly(reference);
                });

        ApiResponse onLowerCase =
                submitClaim("DISTINCT-1", "ho-1", "2025-08-01", 2000).expectStatus(201);
        ApiResponse onUpperCase =
                submitClaim("DISTINCT-2", "HO-1", "2025-08-01", 2000).expectStatus(201);
        assertThat(onLowerCase.getTextAt("/policyNumber")).isEqualTo("ho-1");
        assertThat(onUpperCase.getJson().path("flags")).isEmpty();
    }

    @Test
    void rejectsAmbiguousNumber() {
        assertThat(admin.get("/api/policies/Ho-1").expectStatus(409).getTextAt("/detail"))
                .contains("ho-1", "HO-1\u00A0");
        admin.post("/api/policies", Samples.createPolicyJson("Ho-1")).expectStatus(409);
        assertThat(importFile("policies", """
                                policyNumber,product,currency,holderName,effectiveDate,expirationDate,coverage,limit
                                Ho-1,HOME,DKK,Ida,2030-01-01,2031-01-01,BUILDING,1
                                """).getTextAt("/problems/0/message")).contains("matches several policies");

        ApiResponse claim = submitClaim("AMBIGUOUS", "Ho-1", "2025-09-01", 2000).expectStatus(201);
        assertThat(claim.getTextAt("/assessment/outcome")).isEqualTo("POLICY_UNMATCHED");
        assertThat(admin.post(
                                "/api/claims/" + claim.getTextAt("/claimNumber") + "/amendments",
                                "{\"reason\": \"Exact spelling\", \"policyNumber\": \"ho-1\"}")
                        .getTextAt("/assessment/outcome"))
                .isEqualTo("COVERED");
    }

    @Test
    void matchesAClaimThatWasUnmatchedByItsSpelling() {
        ApiResponse claim = admin.get(fixture.getClaimPath("UNMATCHED-BY-CASE"));

        assertThat(claim.getTextAt("/policyNumber")).isEqualTo("HO-2");
        assertThat(claim.getTextAt("/assessment/payable")).isEqualTo("1000.00");
        submitClaim("UNMATCHED-BY-CASE", "ho-2", "2025-05-04", 2000).expectStatus(200);
    }

    @Test
    void recognizesRetriesOfStoredReferences() {
        assertRetryFinds("Müller-1", "Müller-1", "2025-05-05", 2000);
        assertRetryFinds("Mu\u0308ller-1", "Mu\u0308ller-1", "2025-05-06", 3000);
        assertRetryFinds("Mu\u0308ller-2", "Mu\u0308ller-2", "2025-05-07", 4000);
        assertRetryFinds("Müller-2", "Mu\u0308ller-2", "2025-05-07", 4000);
        assertThat(admin.get("/api/claims?reference=Mu%CC%88ller-1").getItems()).hasSize(2);
        assertThat(admin.get("/api/claims?q=m%C3%BCller-").getItems()).hasSize(3);
    }

    @Test
    void flagsAStoredImportedDuplicate() {
        for (String reference : List.of("LIVE-ORIGINAL", "IMPORTED-DUPLICATE")) {
            assertThat(admin.get(fixture.getClaimPath(reference)).getJson().path("flags"))
                    .map(JsonNode::asString)
                    .containsExactly("POSSIBLE_DUPLICATE");
        }
    }

    @Test
    void readsAPolicyWhoseYearIsInvalidAsInput() {
        assertThat(client.policy(new PolicyNumber("YEAR-1025"), LocalDate.of(2025, 6, 1))
                        .effectiveDate())
                .isEqualTo("1025-01-01");
        assertThat(admin.get("/api/policies?limit=1000").expectStatus(200).getText())
                .contains("1025-01-01");
        admin.get("/api/policies/YEAR-1025/history").expectStatus(200);
        signInToConsole().get("/policies/view?number=YEAR-1025").expectStatus(200);
    }

    @Test
    void recognizesLedgerRowsThatTheReleaseImported() {
        // The release ignored the column payee, so it cannot distinguish these rows from the stored entries.
        assertThat(importFile("transactions", """
                                reference,entryId,date,type,coverage,amount,payee
                                IMPORTED-WITH-ID,E-3,2025-05-01,PAYMENT,BUILDING,5000,Roofer
                                IMPORTED-WITHOUT-ID,,2025-05-01,PAYMENT,BUILDING,5000,Roofer
                                IMPORTED-WITHOUT-ID,,2025-05-02,PAYMENT,BUILDING,500,Roofer
                                IMPORTED-WITHOUT-ID,,2025-05-02,PAYMENT,BUILDING,500,
                                """).getTextAt("/unchanged")).isEqualTo("4");
        assertThat(importFile("transactions", """
                                reference,date,type,coverage,amount
                                IMPORTED-WITHOUT-ID,2025-05-01,PAYMENT,BUILDING,5500
                                """).getTextAt("/problems/0/message"))
                .contains("in another form");
        assertThat(admin.get(fixture.getClaimPath("IMPORTED-WITHOUT-ID")).getTextAt("/totals/paid"))
                .isEqualTo("6000.00");
    }

    private void assertRetryFinds(String reference, String storedReference, String lossDate, int amount) {
        assertThat(fixture.getClaimPath(storedReference))
                .endsWith("/"
                        + submitClaim(reference, "HO-2", lossDate, amount)
                                .expectStatus(200)
                                .getTextAt("/claimNumber"));
    }

    private ApiResponse submitClaim(String reference, String policyNumber, String lossDate, int amount) {
        return admin.post("/api/claims", """
                {"reference": "%s", "policyNumber": "%s", "lossDate": "%s", "noticeDate": "%3$s", "cause": "WATER",
                 "losses": [{"coverage": "BUILDING", "amount": "%d"}]}""", reference, policyNumber, lossDate, amount);
    }

    private ApiResponse importFile(String kind, String csv) {
        return admin.send("POST", "/api/imports/" + kind, BodyPublishers.ofString(csv))
                .expectStatus(200);
    }

    private ApiClient signInToConsole() {
        return server.signInToConsole(User.ADMIN.getAccount(), User.PASSWORD);
    }
}
