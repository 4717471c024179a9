package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** What renewals, cancellations, rewrites and cleared fields do to later cover, to its claims and to the letters. */
class LaterCoverIT {
    private static final String FROM_APRIL = "{\"effectiveDate\": \"2025-04-01\"}";
    private static final String RENEWAL = "{\"premium\": 3700}";

    private final CustomerFixture defaultCustomer = new CustomerFixture().issueDefaultPolicy();

    @Test
    void cancelsAndReinstatesRenewalTerm() {
        defaultCustomer.postChange("renewals", RENEWAL).expectStatus(201);
        ClaimFixture nextYear = defaultCustomer.registerClaim("2026-02-01", 8000);

        ApiResponse dryRun = defaultCustomer
                .postChange("cancellations?dryRun=true", FROM_APRIL)
                .expectStatus(200);
        assertThat(dryRun.getTextAt("/premiumChange")).isEqualTo("-6450.00");
        assertThat(dryRun.getTextAt("/affectedClaims/0/claimNumber")).isEqualTo(nextYear.number());
        defaultCustomer.postChange("cancellations", FROM_APRIL).expectStatus(201);

        await().until(() -> nextYear.readClaim().getTextAt("/assessment/outcome"), "NO_COVER_FOUND"::equals);
        assertThat(awaitLetter("policy.cancelled"))
                .contains("The term from 2026-01-01 to 2027-01-01 is cancelled too.")
                .doesNotContain("resumes");
        assertThat(awaitDocument("policy.cancelled"))
                .contains("cancelled too Term 1 January 2026 to 31 December 2026, premium -3,700.00 EUR")
                .contains("Change, with later terms -6,450.00 EUR", "Premium for the term 900.00 EUR");

        defaultCustomer
                .postChange("reinstatements", "{\"effectiveDate\": \"2025-05-01\"}")
                .expectStatus(201);

        await().until(nextYear::getPayable, "7000.00"::equals);
        assertThat(awaitLetter("policy.reinstated"))
                .contains("The term from 2026-01-01 to 2027-01-01 is restored too.");
        assertThat(awaitDocument("policy.reinstated"))
                .contains("restored too Term 1 January 2026 to 31 December 2026, premium +3,700.00 EUR");
    }

    @Test
    void retainsRenewalWithKeepLaterTerms() {
        defaultCustomer.postChange("renewals", RENEWAL).expectStatus(201);
        defaultCustomer.registerClaim("2026-02-01", 8000);
        String cancellation = "{\"effectiveDate\": \"2025-04-01\", \"keepLaterTerms\": true}";

        assertThat(defaultCustomer
                        .postChange("cancellations?dryRun=true", cancellation)
                        .expectStatus(200)
                        .getJson()
                        .path("affectedClaims"))
                .isEmpty();
        assertThat(defaultCustomer
                        .postChange("cancellations", cancellation)
                        .expectStatus(201)
                        .getTextAt("/premiumChange"))
                .isEqualTo("-2750.00");

        assertThat(defaultCustomer
                        .createUnderwriterClient()
                        .get(defaultCustomer.getPolicyPath() + "?asOf=2026-02-01")
                        .getTextAt("/status"))
                .isEqualTo("IN_FORCE");
        assertThat(awaitLetter("policy.cancelled"))
                .contains("Your cover resumes on 2026-01-01")
                .doesNotContain("cancelled too");
        assertThat(awaitDocument("policy.cancelled")).contains("Your cover resumes on 1 January 2026");
    }

    @Test
    void namesRemainingCancellationInReinstatementLetter() {
        defaultCustomer
                .postChange("cancellations", "{\"effectiveDate\": \"2025-10-01\"}")
                .expectStatus(201);
        defaultCustomer.postChange("cancellations", FROM_APRIL).expectStatus(201);
        defaultCustomer.postChange("reinstatements", FROM_APRIL).expectStatus(201);

        assertThat(awaitLetter("policy.reinstated")).contains("the first day without cover is 2025-10-01");
        assertThat(awaitDocument("policy.reinstated")).contains("the first day without cover is 1 October 2025");
    }

    @Test
    void rejectsReinstatementThatOverlapsImportedTerm() {
        ClaimFixture may = defaultCustomer.registerClaim("2025-05-20", 8000);
        defaultCustomer.postChange("cancellations", FROM_APRIL).expectStatus(201);
        await().until(may::getPayable, "0.00"::equals);

        defaultCustomer
                .server()
                .createClient(User.SUPERVISOR)
                .withHeader("Content-Type", "text/csv")
                .withHeader("Prefer", "wait=60")
                .post("/api/imports/policies", """
                        policyNumber,product,currency,holderName,effectiveDate,expirationDate,coverage,limit,deductible
                        %s,HOME,EUR,Anna Müller,2025-05-01,2026-05-01,BUILDING,100000,250
                        """, defaultCustomer.number())
                .expectStatus(200);

        await().until(may::getPayable, "7750.00"::equals);
        assertThat(defaultCustomer
                        .postChange("reinstatements", FROM_APRIL)
                        .expectStatus(409)
                        .getTextAt("/detail"))
                .contains("would overlap on 2025-05-01");
    }

    @Test
    void appliesSeparateAggregateToRewrittenTerm() {
        var otherCustomer = new CustomerFixture();
        String policy = otherCustomer.createPolicyJson("\"limit\": 10000, \"aggregateLimit\": 10000");
        otherCustomer
                .issuePolicy(policy)
                .postChange("cancellations", FROM_APRIL)
                .expectStatus(201);
        otherCustomer.issuePolicy(policy.replace("2025-01-01", "2025-04-01"));

        otherCustomer
                .registerClaim("2025-05-20", 8000)
                .postPayment(User.ADJUSTER, 8000)
                .expectStatus(201);
        otherCustomer
                .registerClaim("2025-02-20", 8000)
                .postPayment(User.ADJUSTER, 8000)
                .expectStatus(201);
        otherCustomer
                .registerClaim("2025-06-20", 8000)
                .postPayment(User.ADJUSTER, 8000)
                .expectStatus(409);
    }

    @Test
    void addsOneTermForRetriedRenewal() {
        ApiClient withoutKey = defaultCustomer.server().createClient(User.UNDERWRITER);
        String renewals = defaultCustomer.getPolicyPath() + "/renewals";
        assertThat(withoutKey.post(renewals, RENEWAL).expectStatus(422).getTextAt("/errors/0/field"))
                .isEqualTo("Idempotency-Key");

        ApiClient withKey = withoutKey.withNewIdempotencyKey();
        withKey.post(renewals, RENEWAL).expectStatus(201);
        withKey.post(renewals, RENEWAL).expectStatus(201);
        String dated = "{\"premium\": 3800, \"expirationDate\": \"2028-01-01\"}";
        withoutKey.post(renewals, dated).expectStatus(201);

        assertThat(withoutKey.post(renewals, dated).expectStatus(200).getTextAt("/version"))
                .isEqualTo("3");
    }

    @Test
    void clearsAggregateAndPreviousHolderAddress() {
        var otherCustomer = new CustomerFixture();
        otherCustomer.issuePolicy(otherCustomer.createPolicyJson("\"limit\": 10000, \"aggregateLimit\": 10000"));
        assertThat(otherCustomer
                        .postChange("endorsements", """
                {"effectiveDate": "2025-04-01", "coverages": [{"code": "BUILDING", "clear": ["limit"]}]}""")
                        .expectStatus(422)
                        .getTextAt("/detail"))
                .contains("coverages[0].clear[0] must be deductible or aggregateLimit");

        ApiResponse endorsed = otherCustomer.postChange("endorsements", """
                {"effectiveDate": "2025-04-01", "holder": {"name": "Ben Ito"}, "coverages": [{"code": "BUILDING", "clear": ["aggregateLimit"]}]}""").expectStatus(201);

        assertThat(List.of(endorsed.getTextAt("/holder/email"), endorsed.getTextAt("/coverages/0/aggregateLimit")))
                .containsOnly("");
        assertThat(awaitItem(otherCustomer, "notifications", "policy.endorsed").toString())
                .contains("Ben Ito")
                .doesNotContain(otherCustomer.getEmail());
        assertThat(awaitDocument(otherCustomer, "policy.endorsed"))
                .contains("Policyholder Ben Ito E-mail None", "BUILDING Now: no term limit");
    }

    private String awaitLetter(String type) {
        return awaitItem(defaultCustomer, "notifications", type)
                .required("text")
                .asString();
    }

    private String awaitDocument(String type) {
        return awaitDocument(defaultCustomer, type);
    }

    private static String awaitDocument(CustomerFixture customer, String type) {
        String path = "/api/documents/"
                + awaitItem(customer, "documents", type).path("id").asString();
        try (var pdf =
                Loader.loadPDF(customer.createUnderwriterClient().get(path).getBytes())) {
            return new PDFTextStripper().getText(pdf).replaceAll("\\s+", " ");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode awaitItem(CustomerFixture customer, String list, String type) {
        return await().until(
                        () ->
                                customer
                                        .createUnderwriterClient()
                                        .get(customer.getPolicyPath() + "/" + list)
                                        .getItems()
                                        .stream()
                                        .filter(item ->
                                                item.path("type").asString().equals(type))
                                        .toList(),
                        items -> !items.isEmpty())
                .getLast();
    }
}
