package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** Tests out-of-sequence policy changes, their dry runs, and the reassessment of affected claims. */
class PolicyChangesIT {
    static final String APRIL = """
            {"effectiveDate": "2025-04-01", "fullTermPremiumChange": 365, "coverages": [{"code": "BUILDING", "deductible": 500}]}""";
    private static final String JULY = """
            {"effectiveDate": "2025-07-01", "fullTermPremiumChange": 730, "coverages": [{"code": "BUILDING", "limit": 150000}]}""";
    private static final String FROM_MAY = "{\"effectiveDate\": \"2025-05-01\", \"reason\": \"Unpaid\"}";

    private final CustomerFixture customer = new CustomerFixture();

    private ApiResponse readPolicy(String query) {
        return customer.createUnderwriterClient()
                .get(customer.getPolicyPath() + query)
                .expectStatus(200);
    }

    @Test
    void readsAsOfAnyDateAndAsKnownAtAnyInstant() {
        assertThat(customer.issueDefaultPolicy()
                        .postChange("endorsements", JULY)
                        .expectStatus(201)
                        .getTextAt("/premiumChange"))
                .isEqualTo("368.00");
        assertThat(customer.postChange("endorsements", APRIL).expectStatus(201).getTextAt("/termPremium"))
                .isEqualTo("4293.00");

        List<JsonNode> history = readPolicy("/history").getItems();
        assertThat(history)
                .extracting(
                        change -> change.path("type").asString(),
                        change -> change.path("effectiveDate").asString(),
                        change -> change.path("recordedBy").asString())
                .containsExactly(
                        tuple("ISSUED", "2025-01-01", User.UNDERWRITER.getAccount()),
                        tuple("ENDORSED", "2025-07-01", User.UNDERWRITER.getAccount()),
                        tuple("ENDORSED", "2025-04-01", User.UNDERWRITER.getAccount()));
        assertThat(readPolicy("?asOf=2025-05-01").getTextAt("/coverages/0/limit"))
                .isEqualTo("100000.00");
        assertThat(readPolicy("?asOf=2025-05-01").getTextAt("/coverages/0/deductible"))
                .isEqualTo("500.00");
        assertThat(readPolicy("?asOf=2025-05-01&knownAt="
                                + history.get(1).path("recordedAt").asString())
                        .getTextAt("/coverages/0/deductible"))
                .isEqualTo("1000.00");
        assertThat(readPolicy("").getTextAt("/coverages/0/limit")).isEqualTo("150000.00");
        customer.createUnderwriterClient()
                .get(customer.getPolicyPath() + "?knownAt=2020-01-01T00:00:00Z")
                .expectStatus(404);
    }

    @Test
    void predictsAffectedClaimsInDryRun() {
        ClaimFixture march = customer.issueDefaultPolicy().registerClaim("2025-03-20", 8000);
        ClaimFixture may = customer.registerClaim("2025-05-20", 8000);
        may.postStep("closure", "{\"closure\": \"SETTLED\"}").expectStatus(201);

        JsonNode affected = customer.postChange("endorsements?dryRun=true", APRIL)
                .expectStatus(200)
                .getJson()
                .path("affectedClaims");

        assertThat(affected).hasToString("""
                [{"claimNumber":"%s","lossDate":"2025-05-20","payableBefore":"7000.00","payableAfter":"7500.00"}]""".formatted(may.number()));
        assertThat(readPolicy("").getTextAt("/version")).isEqualTo("1");

        customer.postChange("endorsements", APRIL).expectStatus(201);

        await().until(may::getPayable, "7500.00"::equals);
        assertThat(may.getFlags()).containsExactly("COVER_CHANGED");
        assertThat(may.listItems("history"))
                .extracting(item -> item.at("/assessment/payable").asString())
                .containsExactly("7000.00", "", "7500.00");
        assertThat(march.readClaim().getTextAt("/version")).isEqualTo("1");
    }

    @Test
    void rejectsMistypedDryRunParameter() {
        customer.issueDefaultPolicy()
                .postChange("endorsements?dryrun=true", APRIL)
                .expectStatus(422);
        customer.postChange("endorsements?dryRun=yes", APRIL).expectStatus(422);
        customer.postChange("endorsements?dryRun", APRIL).expectStatus(422);

        assertThat(readPolicy("").getTextAt("/version")).isEqualTo("1");
    }

    @Test
    void leavesGapBetweenCancellationAndReinstatement() {
        ClaimFixture inGap = customer.issueDefaultPolicy().registerClaim("2025-05-10", 8000);
        ClaimFixture after = customer.registerClaim("2025-05-16", 8000);
        inGap.postPayment(User.ADJUSTER, 2000).expectStatus(201);

        assertThat(customer.postChange("cancellations?dryRun=true", FROM_MAY)
                        .expectStatus(200)
                        .getJson()
                        .path("affectedClaims"))
                .hasSize(2);
        customer.postChange("cancellations", FROM_MAY).expectStatus(201);
        await().until(after::getPayable, "0.00"::equals);
        String fromMidMay = "{\"effectiveDate\": \"2025-05-16\"}";
        assertThat(customer.postChange("reinstatements?dryRun=true", fromMidMay)
                        .getTextAt("/affectedClaims/0/claimNumber"))
                .isEqualTo(after.number());
        assertThat(customer.postChange("reinstatements", fromMidMay)
                        .expectStatus(201)
                        .getTextAt("/termPremium"))
                .isEqualTo("3500.00");

        await().until(after::getPayable, "7000.00"::equals);
        assertThat(inGap.readClaim().getTextAt("/assessment/outcome")).isEqualTo("NO_COVER_FOUND");
        assertThat(inGap.readClaim().getTextAt("/totals/paid")).isEqualTo("2000.00");
        assertThat(inGap.getFlags()).containsExactly("COVER_CHANGED", "PAID_OVER_PAYABLE");
    }

    @Test
    void matchesClaimsToLatePolicyAndRenewal() {
        ClaimFixture early = customer.registerClaim("2025-05-20", 8000);
        ClaimFixture nextYear = customer.registerClaim("2026-02-01", 8000);
        assertThat(customer.createUnderwriterClient()
                        .post("/api/policies?dryRun=true", customer.createPolicyJson())
                        .expectStatus(200)
                        .getTextAt("/affectedClaims/0/payableAfter"))
                .isEqualTo("7000.00");

        customer.issueDefaultPolicy();
        await().until(early::getPayable, "7000.00"::equals);
        await().until(() -> nextYear.readClaim().getTextAt("/assessment/outcome"), "NO_COVER_FOUND"::equals);

        assertThat(customer.postChange("renewals?dryRun=true", "{\"premium\": 3700}")
                        .expectStatus(200)
                        .getJson()
                        .path("affectedClaims"))
                .hasSize(1);
        assertThat(customer.postChange("renewals", "{\"premium\": 3700}")
                        .expectStatus(201)
                        .getTextAt("/expirationDate"))
                .isEqualTo("2027-01-01");
        await().until(nextYear::getPayable, "7000.00"::equals);
    }

    @Test
    void createsDocumentAndEmailPerChange() throws Exception {
        customer.issueDefaultPolicy().postChange("endorsements", JULY).expectStatus(201);
        customer.postChange("cancellations", "{\"effectiveDate\": \"2025-09-01\"}")
                .expectStatus(201);
        customer.postChange("reinstatements", "{\"effectiveDate\": \"2025-10-01\"}")
                .expectStatus(201);
        customer.postChange("renewals", "{\"premium\": 3700}").expectStatus(201);

        assertThat(customer.server().getSmtpServer().awaitMessagesTo(customer.getEmail(), 5))
                .extracting(PolicyChangesIT::getSubject)
                .hasSize(5)
                .doesNotHaveDuplicates();
        List<JsonNode> documents = readPolicy("/documents").getItems();
        assertThat(documents)
                .extracting(document -> document.path("type").asString())
                .containsExactly(
                        "policy.issued", "policy.endorsed", "policy.cancelled", "policy.reinstated", "policy.renewed");
        assertThat(extractPdfText(documents.get(0))).contains("100,000.00").doesNotContain("150,000.00");
        assertThat(extractPdfText(documents.get(1))).contains("150,000.00");
    }

    @Test
    void sendsBackDatedChangeToCurrentAddress() {
        String moved = "new-" + customer.getEmail();
        customer.issueDefaultPolicy().server().getSmtpServer().awaitMessagesTo(customer.getEmail(), 1);
        customer.postChange(
                        "endorsements",
                        "{\"effectiveDate\": \"2025-07-01\", \"holder\": {\"email\": \"" + moved + "\"}}")
                .expectStatus(201);
        customer.postChange("endorsements", APRIL).expectStatus(201);

        customer.server().getSmtpServer().awaitMessagesTo(moved, 2);
        assertThat(customer.server().getSmtpServer().awaitMessagesTo(customer.getEmail(), 1))
                .hasSize(1);
    }

    @Test
    void findsPolicyBySubstringWithLiteralWildcards() {
        String part = customer.issueDefaultPolicy().number().substring(3).toUpperCase(Locale.ROOT);

        assertThat(customer.createUnderwriterClient()
                        .get("/api/policies?q=" + part)
                        .getItems())
                .extracting(found -> found.path("policyNumber").asString())
                .containsExactly(customer.number());
        assertThat(customer.createUnderwriterClient()
                        .get("/api/policies?q=" + part.replace('-', '_'))
                        .getItems())
                .isEmpty();
    }

    private String extractPdfText(JsonNode document) throws IOException {
        try (var pdf = Loader.loadPDF(customer.createUnderwriterClient()
                .get("/api/documents/" + document.path("id").asString())
                .getBytes())) {
            return new PDFTextStripper().getText(pdf);
        }
    }

    private static String getSubject(MimeMessage mail) throws MessagingException {
        return mail.getSubject();
    }
}
