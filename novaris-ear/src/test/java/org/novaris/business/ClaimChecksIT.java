package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.harness.User.ADJUSTER;
import static org.novaris.harness.User.OTHER_ADJUSTER;
import static org.novaris.harness.User.SUPERVISOR;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.api.ClaimNumber;
import org.novaris.api.claim.Closure;
import org.novaris.api.claim.ClosureRequest;
import org.novaris.api.claim.Entry;
import org.novaris.client.NovarisClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** The checks on closures, deadlines, aggregates, recoveries and notice dates. */
class ClaimChecksIT {
    private static final String AGGREGATE = "\"limit\": 100000, \"aggregateLimit\": 10000";

    private final CustomerFixture customer = new CustomerFixture();
    private final CustomerFixture otherCustomer = new CustomerFixture();

    @Test
    void rejectsClosureUntilAuthorWithdrawsPendingPayment() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 50_000);
        claim.postTransaction(ADJUSTER, "RESERVE", "INDEMNITY", 40_000).expectStatus(201);
        ApiResponse payment = claim.postPayment(ADJUSTER, 30_000).expectStatus(201);

        for (String closure : List.of("SETTLED", "DENIED")) {
            assertThat(claim.closeAs(closure).expectStatus(409).getTextAt("/detail"))
                    .contains("awaits approval");
        }
        assertThat(claim.readClaim().getTextAt("/totals/outstanding")).isEqualTo("40000.00");
        claim.postDecision(OTHER_ADJUSTER, payment, "withdrawal").expectStatus(403);
        claim.postStep("transactions/" + payment.getTextAt("/id") + "/withdrawal", "{}")
                .expectStatus(422);
        assertThat(claim.postDecision(ADJUSTER, payment, "withdrawal")
                        .expectStatus(201)
                        .getTextAt("/status"))
                .isEqualTo("WITHDRAWN");

        claim.postDecision(SUPERVISOR, payment, "approval").expectStatus(409);
        assertThat(customer.listClaimNumbers("&pendingApproval=true")).isEmpty();
        assertThat(claim.listItems("history").getLast().path("type").asString()).isEqualTo("claim.payment-withdrawn");
        assertThat(claim.postPayment(ADJUSTER, 25_000).getTextAt("/status")).isEqualTo("POSTED");
        claim.closeAs("SETTLED").expectStatus(201);
    }

    @Test
    void withdrawsPaymentAndReadsNoticesThroughJavaClient() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 50_000);
        String entryId = claim.postPayment(ADJUSTER, 30_000).expectStatus(201).getTextAt("/id");
        var client = new NovarisClient(customer.server().getUrl(), ADJUSTER.getAccount(), User.PASSWORD);
        ClaimNumber number = ClaimNumber.parse(claim.number()).orElseThrow();

        assertThat(client.withdrawPayment(number, entryId, "Wrong amount").status())
                .isEqualTo(Entry.Status.WITHDRAWN);
        assertThat(client.close(number, new ClosureRequest(Closure.SETTLED, null))
                        .notices())
                .hasSize(1);
    }

    @Test
    void restoresDecisionDueAfterVoidAndReopening() {
        ClaimFixture claim = customer.issueDefaultPolicy().submitClaim("2025-05-20", "2025-06-01", 8_000);
        ApiResponse payment = claim.postPayment(ADJUSTER, 100).expectStatus(201);
        claim.closeAs("SETTLED").expectStatus(201);
        assertThat(claim.reopenClaim().getTextAt("/decisionDue"))
                .as("indemnity is paid")
                .isEmpty();

        claim.postDecision(ADJUSTER, payment, "void").expectStatus(201);
        assertThat(claim.readClaim().getTextAt("/decisionDue")).isEqualTo("2025-07-11");
        assertThat(claim.closeAs("DENIED").expectStatus(201).getTextAt("/decisionDue"))
                .isEmpty();
        claim.postTransaction(ADJUSTER, "RECOVERY", "INDEMNITY", 1).expectStatus(201);
        assertThat(customer.listClaimNumbers("&overdue=true")).isEmpty();

        assertThat(claim.reopenClaim().getTextAt("/decisionDue")).isEqualTo("2025-07-11");
        assertThat(customer.listClaimNumbers("&overdue=true")).containsExactly(claim.number());
    }

    @Test
    void countsOnlyPolicyCurrencyInAggregate() {
        otherCustomer.issuePolicy(
                otherCustomer.createPolicyJson("\"limit\": 100000").replace("EUR", "JPY"));
        ClaimFixture yenClaim = otherCustomer.registerClaim("2025-05-20", 9_000);
        yenClaim.postPayment(SUPERVISOR, 9_000).expectStatus(201);
        customer.issuePolicy(customer.createPolicyJson(AGGREGATE));
        moveClaimToPolicy(yenClaim, customer);

        ClaimFixture euroClaim = customer.registerClaim("2025-06-20", 20_000);
        assertThat(euroClaim.postPayment(ADJUSTER, 10_001).expectStatus(409).getTextAt("/available"))
                .isEqualTo("10000.00");
        assertThat(yenClaim.getFlags()).doesNotContain("PAID_OVER_AGGREGATE");
    }

    @Test
    void flagsAmendmentThatOverdrawsAggregateUntilOverdraftEnds() {
        ClaimFixture first =
                customer.issuePolicy(customer.createPolicyJson(AGGREGATE)).registerClaim("2025-05-20", 8_000);
        ApiResponse firstPayment = first.postPayment(ADJUSTER, 8_000).expectStatus(201);
        ClaimFixture second = otherCustomer
                .issuePolicy(otherCustomer.createPolicyJson(AGGREGATE))
                .registerClaim("2025-06-20", 8_000);
        second.postPayment(ADJUSTER, 8_000).expectStatus(201);

        assertThat(moveClaimToPolicy(second, customer).getTextAt("/flags/0")).isEqualTo("PAID_OVER_AGGREGATE");
        assertThat(second.listItems("history").getLast().path("note").asString())
                .contains("16000.00 EUR on BUILDING", "10000.00 EUR");
        assertThat(customer.listClaimNumbers("&flag=PAID_OVER_AGGREGATE")).containsExactly(second.number());

        moveClaimToPolicy(second, otherCustomer);
        assertThat(second.getFlags()).isEmpty();
        moveClaimToPolicy(second, customer);
        first.postDecision(ADJUSTER, firstPayment, "void").expectStatus(201);
        assertThat(second.getFlags()).isEmpty();
    }

    @Test
    void flagsEndorsementThatOverdrawsAggregateOnlyOnce() {
        ClaimFixture claim =
                customer.issuePolicy(customer.createPolicyJson(AGGREGATE)).registerClaim("2025-05-20", 8_000);
        claim.postPayment(ADJUSTER, 8_000).expectStatus(201);

        endorseAndAwaitReassessment(claim, "\"coverages\": [{\"code\": \"BUILDING\", \"aggregateLimit\": 5000}]");
        assertThat(claim.getFlags()).containsExactly("PAID_OVER_AGGREGATE");

        clearFlag(claim, "PAID_OVER_AGGREGATE");
        endorseAndAwaitReassessment(claim, "\"coverages\": [{\"code\": \"BUILDING\", \"limit\": 90000}]");
        assertThat(claim.getFlags()).isEmpty();
    }

    @Test
    void flagsRecoveryOverPaid() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 8_000);
        ApiResponse payment = claim.postPayment(ADJUSTER, 100).expectStatus(201);
        claim.postTransaction(ADJUSTER, "RECOVERY", "INDEMNITY", 100).expectStatus(201);
        assertThat(claim.getFlags()).isEmpty();

        ApiResponse recovery =
                claim.postTransaction(ADJUSTER, "RECOVERY", "INDEMNITY", 5_000).expectStatus(201);
        assertThat(claim.getFlags()).containsExactly("RECOVERED_OVER_PAID");
        claim.postDecision(ADJUSTER, recovery, "void").expectStatus(201);
        assertThat(claim.getFlags()).isEmpty();

        claim.postDecision(ADJUSTER, payment, "void").expectStatus(201);
        clearFlag(claim, "RECOVERED_OVER_PAID");
        claim.postTransaction(ADJUSTER, "RESERVE", "INDEMNITY", 500).expectStatus(201);
        assertThat(claim.getFlags()).isEmpty();
    }

    @Test
    void returnsNoticeWhenClosureContradictsPayments() {
        ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 8_000);
        claim.postTransaction(ADJUSTER, "PAYMENT", "EXPENSE", 300).expectStatus(201);
        assertThat(closeAndReopenClaim(claim, "SETTLED"))
                .containsExactly("The closure is SETTLED, but no indemnity has been paid.");
        assertThat(closeAndReopenClaim(claim, "DENIED")).isEmpty();

        claim.postPayment(ADJUSTER, 500).expectStatus(201);
        assertThat(closeAndReopenClaim(claim, "DENIED"))
                .containsExactly("The closure is DENIED, but 500.00 EUR of indemnity has been paid.");
        assertThat(closeAndReopenClaim(claim, "SETTLED")).isEmpty();
    }

    @Test
    void flagsNoticeBeforeLossAtRegistrationAndAmendment() {
        ClaimFixture claim = customer.issueDefaultPolicy().submitClaim("2025-05-20", "2025-05-19", 8_000);
        assertThat(claim.getFlags()).containsExactly("NOTICE_BEFORE_LOSS");

        amendLossDate(claim, "2025-05-19");
        assertThat(claim.getFlags()).isEmpty();
        amendLossDate(claim, "2025-05-25");
        clearFlag(claim, "NOTICE_BEFORE_LOSS");
        amendLossDate(claim, "2025-05-25");
        assertThat(claim.getFlags()).isEmpty();
    }

    private static ApiResponse moveClaimToPolicy(ClaimFixture claim, CustomerFixture newCustomer) {
        return claim.postStep(
                        "amendments",
                        "{\"policyNumber\": \"%s\", \"reason\": \"Wrong policy\"}".formatted(newCustomer.number()))
                .expectStatus(201);
    }

    private static void amendLossDate(ClaimFixture claim, String lossDate) {
        claim.postStep("amendments", "{\"lossDate\": \"%s\", \"reason\": \"Typing error\"}".formatted(lossDate))
                .expectStatus(201);
    }

    private void endorseAndAwaitReassessment(ClaimFixture claim, String fields) {
        String version = customer.postChange("endorsements", "{\"effectiveDate\": \"2025-02-01\", " + fields + "}")
                .expectStatus(201)
                .getTextAt("/version");
        await().atMost(Server.TIMEOUT)
                .until(() ->
                        claim.readClaim().getTextAt("/assessment/policyVersion").equals(version));
    }

    private static void clearFlag(ClaimFixture claim, String flag) {
        claim.server()
                .createClient(ADJUSTER)
                .send(
                        "DELETE",
                        claim.getPath() + "/flags/" + flag,
                        BodyPublishers.ofString("{\"reason\": \"Checked\"}"))
                .expectStatus(200);
    }

    private static List<String> closeAndReopenClaim(ClaimFixture claim, String closure) {
        ApiResponse closed = claim.closeAs(closure).expectStatus(201);
        claim.reopenClaim();
        return closed.getJson()
                .required("notices")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
