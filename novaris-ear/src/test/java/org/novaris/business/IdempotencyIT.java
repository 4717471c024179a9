package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.User;

class IdempotencyIT {
    private final CustomerFixture customer = new CustomerFixture().issueDefaultPolicy();
    private final ClaimFixture claim = customer.registerClaim("2025-05-20", 8000);
    private final String ledgerPath = claim.getPath() + "/transactions";
    private final ApiClient keyedClient =
            customer.server().createClient(User.ADMIN).withIdempotencyKey(customer.number());

    private static String createPaymentJson(int amount) {
        return ClaimFixture.createEntryJson("PAYMENT", "INDEMNITY", amount);
    }

    @Test
    void replaysSameRequestAndRejectsDifferentOne() {
        ApiResponse first = keyedClient.post(ledgerPath, createPaymentJson(100)).expectStatus(201);
        claim.postPayment(User.ADJUSTER, 50).expectStatus(201);

        assertThat(keyedClient
                        .post(ledgerPath, createPaymentJson(100))
                        .expectStatus(201)
                        .getJson())
                .isEqualTo(first.getJson());
        keyedClient.post(ledgerPath, createPaymentJson(101)).expectStatus(422);
        keyedClient.post(claim.getPath() + "/notes", "{\"text\": \"Paid\"}").expectStatus(422);
        assertThat(claim.readClaim().getTextAt("/totals/paid")).isEqualTo("150.00");
    }

    @Test
    void scopesKeysToAccount() {
        keyedClient.post(ledgerPath, createPaymentJson(100)).expectStatus(201);

        assertThat(customer.server()
                        .createClient(User.ADJUSTER)
                        .withIdempotencyKey(customer.number())
                        .post(ledgerPath, createPaymentJson(100))
                        .expectStatus(201)
                        .getTextAt("/totals/paid"))
                .isEqualTo("200.00");
    }

    @Test
    void consumesNoKeyOnDryRunOrRejection() {
        keyedClient.post(ledgerPath, createPaymentJson(9000)).expectStatus(409);
        keyedClient
                .post(customer.getPolicyPath() + "/endorsements?dryRun=true", PolicyChangesIT.APRIL)
                .expectStatus(200);

        ApiResponse first = keyedClient
                .post(customer.getPolicyPath() + "/endorsements", PolicyChangesIT.APRIL)
                .expectStatus(201);

        assertThat(keyedClient
                        .post(customer.getPolicyPath() + "/endorsements", PolicyChangesIT.APRIL)
                        .expectStatus(201)
                        .getJson())
                .isEqualTo(first.getJson());
    }

    @Test
    void requiresKeyForEntriesAndEndorsements() {
        ApiClient keyless = customer.server().createClient(User.ADMIN);

        assertThat(List.of(
                        keyless.post(ledgerPath, createPaymentJson(1)),
                        keyless.post(customer.getPolicyPath() + "/endorsements", PolicyChangesIT.APRIL)))
                .extracting(rejection -> rejection.expectStatus(422).getTextAt("/errors/0/field"))
                .containsOnly("Idempotency-Key");
    }

    @Test
    void deduplicatesSyncAndAsyncSubmissionsByKey() {
        String notice = "{\"policyNumber\": \"" + customer.number() + "\", \"lossDate\": \"2025-08-01\"}";
        ApiClient async = keyedClient.withHeader("Prefer", "respond-async");

        String location = async.post("/api/claims", notice).expectStatus(202).getHeader("Location");
        String number =
                keyedClient.post("/api/claims", notice).expectStatus(201).getTextAt("/claimNumber");

        assertThat(async.post("/api/claims", notice).expectStatus(202).getHeader("Location"))
                .isEqualTo(location);
        assertThat(keyedClient.get(location).expectStatus(200).getTextAt("/claimNumber"))
                .isEqualTo(number);
        async.post("/api/claims", notice.replace("08-01", "08-02")).expectStatus(422);
        keyedClient.post("/api/claims", notice.replace("08-01", "08-02")).expectStatus(422);
        assertThat(customer.listClaimNumbers("")).containsExactly(number, claim.number());
    }
}
