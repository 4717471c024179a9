package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.novaris.harness.User.ADJUSTER;
import static org.novaris.harness.User.OPERATOR;
import static org.novaris.harness.User.OTHER_ADJUSTER;
import static org.novaris.harness.User.OTHER_SUPERVISOR;
import static org.novaris.harness.User.SUPERVISOR;

import jakarta.mail.internet.MimeMessage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiResponse;

class LedgerIT {
    private final CustomerFixture customer = new CustomerFixture();

    @Test
    void updatesTotalsAndReleasesReservesOnClosure() throws Exception {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 20_000);
        claim.postTransaction(ADJUSTER, "RESERVE", "INDEMNITY", 12_000).expectStatus(201);
        claim.postTransaction(ADJUSTER, "RESERVE", "EXPENSE", 1_500).expectStatus(201);
        claim.postPayment(ADJUSTER, 5_000).expectStatus(201);

        assertThat(claim.postTransaction(ADJUSTER, "PAYMENT", "EXPENSE", 1_700).getTextAt("/totals/incurred"))
                .isEqualTo("13700.00");
        assertThat(claim.postTransaction(ADJUSTER, "RECOVERY", "INDEMNITY", 3_000)
                        .getTextAt("/totals/netIncurred"))
                .isEqualTo("10700.00");
        assertThat(claim.postStep("closure", "{\"closure\": \"SETTLED\"}")
                        .expectStatus(201)
                        .getTextAt("/totals/outstanding"))
                .isEqualTo("0.00");
        assertThat(claim.postPayment(ADJUSTER, 1).expectStatus(409).getTextAt("/detail"))
                .contains("Reopen it");

        // A reopening withdraws the closure's letter if that has not been sent.
        customer.server().getSmtpServer().awaitMessagesTo(customer.getEmail(), 4);
        claim.postStep("reopening", "{\"reason\": \"A late invoice\"}").expectStatus(201);
        assertThat(claim.postPayment(ADJUSTER, 1).expectStatus(201).getTextAt("/totals/paid"))
                .isEqualTo("6701.00");
        List<String> letters = new ArrayList<>();
        for (MimeMessage mail : customer.server().getSmtpServer().awaitMessagesTo(customer.getEmail(), 5)) {
            letters.add(mail.getContent().toString());
        }
        assertThat(String.join("", letters))
                .contains("We are paying 5000.00 EUR on claim " + claim.number() + ".", "It is settled.")
                .doesNotContain("1700.00");
    }

    @Test
    void voidsEntryOnlyOnce() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 8_000);
        ApiResponse payment = claim.postPayment(ADJUSTER, 7_000).expectStatus(201);

        assertThat(claim.postDecision(ADJUSTER, payment, "void")
                        .expectStatus(201)
                        .getTextAt("/totals/paid"))
                .isEqualTo("0.00");

        claim.postDecision(ADJUSTER, payment, "void").expectStatus(409);
        assertThat(claim.listItems("transactions"))
                .extracting(
                        entry -> entry.path("type").asString(),
                        entry -> entry.path("status").asString())
                .containsExactly(tuple("PAYMENT", "VOIDED"), tuple("VOID", "POSTED"));
        claim.postPayment(ADJUSTER, 7_000).expectStatus(201);
    }

    @Test
    void rejectsPaymentOverPayableWithAvailableAmount() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 8_000);
        claim.postPayment(ADJUSTER, 5_000).expectStatus(201);

        assertThat(claim.postPayment(ADJUSTER, "2000.01").expectStatus(409).getTextAt("/available"))
                .isEqualTo("2000.00");

        assertThat(claim.listItems("transactions")).hasSize(1);
        assertThat(claim.listItems("history")).hasSize(2);
    }

    @Test
    void appliesDeductibleOnceAfterAmendment() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 8_000);
        claim.postPayment(ADJUSTER, 7_000).expectStatus(201);

        claim.postStep(
                        "amendments",
                        "{\"losses\": [{\"coverage\": \"BUILDING\", \"amount\": 10000}], \"reason\": \"Mould\"}")
                .expectStatus(201);

        assertThat(claim.postPayment(ADJUSTER, 2_000).expectStatus(201).getTextAt("/totals/paid"))
                .isEqualTo("9000.00");
    }

    @Test
    void appliesAuthorityCumulativelyAndRechecksLimitsOnApproval() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 41_000);
        assertThat(claim.postPayment(ADJUSTER, 20_000).getTextAt("/status")).isEqualTo("POSTED");
        ApiResponse second = claim.postPayment(OTHER_ADJUSTER, 15_000).expectStatus(201);
        ApiResponse third = claim.postPayment(ADJUSTER, 6_000).expectStatus(201);
        assertThat(List.of(second, third))
                .extracting(entry -> entry.getTextAt("/status"))
                .containsOnly("PENDING_APPROVAL");
        assertThat(customer.listClaimNumbers("&pendingApproval=true")).containsExactly(claim.number());

        assertThat(claim.postDecision(SUPERVISOR, second, "approval")
                        .expectStatus(201)
                        .getTextAt("/totals/paid"))
                .isEqualTo("35000.00");
        assertThat(claim.postDecision(SUPERVISOR, third, "approval")
                        .expectStatus(409)
                        .getTextAt("/available"))
                .isEqualTo("5000.00");
        assertThat(claim.postDecision(SUPERVISOR, third, "rejection")
                        .expectStatus(201)
                        .getTextAt("/status"))
                .isEqualTo("REJECTED");

        claim.postDecision(SUPERVISOR, second, "approval").expectStatus(409);
        assertThat(customer.listClaimNumbers("&pendingApproval=true")).isEmpty();
    }

    @Test
    void requiresReasonAndSecondApproverForExGratia() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 8_000);
        String exGratia = "{\"type\": \"PAYMENT\", \"coverage\": \"BUILDING\", \"amount\": 7500, \"exGratia\": true%s}";
        assertThat(claim.postStep(SUPERVISOR, "transactions", exGratia.formatted(""))
                        .expectStatus(422)
                        .getTextAt("/errors/0/field"))
                .isEqualTo("reason");

        ApiResponse payment = claim.postStep(
                        SUPERVISOR, "transactions", exGratia.formatted(", \"reason\": \"Goodwill\""))
                .expectStatus(201);

        claim.postDecision(SUPERVISOR, payment, "approval").expectStatus(403);
        assertThat(claim.postDecision(OTHER_SUPERVISOR, payment, "approval")
                        .expectStatus(201)
                        .getTextAt("/totals/paid"))
                .isEqualTo("7500.00");
    }

    @Test
    void rejectsPaymentInUnknownOrForeignCurrency() {
        assertThat(customer.registerClaim("2025-05-20", 8_000)
                        .postPayment(SUPERVISOR, 1)
                        .expectStatus(409)
                        .getTextAt("/detail"))
                .contains("currency is unknown");

        ApiResponse dollars = customer.issueDefaultPolicy()
                .postClaim(customer.createClaimJson("A", "2025-06-01", 8_000)
                        .replace("\"cause\"", "\"currency\": \"USD\", \"cause\""))
                .expectStatus(201);

        assertThat(new ClaimFixture(customer.server(), dollars.getTextAt("/claimNumber"))
                        .postPayment(SUPERVISOR, 1)
                        .expectStatus(409)
                        .getTextAt("/detail"))
                .contains("takes no payment");
    }

    @Test
    void appliesAggregatePerTermWithoutChangingAssessment() {
        customer.issuePolicy(customer.createPolicyJson("\"limit\": 1000, \"aggregateLimit\": 1000"))
                .postChange("renewals", "{\"premium\": 1}")
                .expectStatus(201);
        customer.registerClaim("2025-05-20", 1_000).postPayment(ADJUSTER, 1_000).expectStatus(201);

        ClaimFixture sameTerm = customer.registerClaim("2025-12-31", 1_000);

        assertThat(sameTerm.getPayable()).isEqualTo("1000.00");
        assertThat(sameTerm.postPayment(ADJUSTER, 1).expectStatus(409).getTextAt("/detail"))
                .contains("aggregate limit");
        customer.registerClaim("2026-01-01", 1_000).postPayment(ADJUSTER, 1_000).expectStatus(201);
    }

    @Test
    void checksCurrentCoverBeforeReassessment() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 8_000);
        var operator = customer.server().createClient(OPERATOR);
        operator.post("/api/ops/subscribers/reassessment/pause", "").expectStatus(204);
        try {
            customer.postChange("cancellations", "{\"effectiveDate\": \"2025-05-01\"}")
                    .expectStatus(201);

            assertThat(claim.postPayment(ADJUSTER, 1).expectStatus(409).getTextAt("/available"))
                    .isEqualTo("0.00");
        } finally {
            operator.post("/api/ops/subscribers/reassessment/resume", "").expectStatus(204);
        }
    }
}
