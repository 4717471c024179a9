package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ConcurrentCalls;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Runs each race 100 times, ten concurrently, while other clients read the same claims. */
class RacesIT {
    @AutoClose
    final ConcurrentReaders readers =
            ConcurrentReaders.followNewestClaims(Server.getShared().createClient(User.ADMIN));

    private static void repeatRace(Consumer<CustomerFixture> race) {
        for (int round = 0; round < 10; round++) {
            ConcurrentCalls.runCopies(10, () -> {
                race.accept(new CustomerFixture());
                return true;
            });
        }
    }

    private static List<ApiResponse> runConcurrently(Supplier<ApiResponse> first, Supplier<ApiResponse> second) {
        return ConcurrentCalls.runAll(List.of(first, second));
    }

    @Test
    void postsOneOfTwoPaymentsAgainstAggregate() {
        repeatRace(customer -> {
            customer.issuePolicy(customer.createPolicyJson("\"limit\": 500000, \"aggregateLimit\": 600000"));
            ClaimFixture first = customer.registerClaim("2025-03-01", 500_000);
            ClaimFixture second = customer.registerClaim("2025-04-01", 500_000);

            assertThat(runConcurrently(
                            () -> first.postPayment(User.SUPERVISOR, 500_000),
                            () -> second.postPayment(User.OTHER_SUPERVISOR, 500_000)))
                    .extracting(ApiResponse::getStatus, response -> response.getTextAt("/available"))
                    .containsExactlyInAnyOrder(tuple(201, ""), tuple(409, "100000.00"));
        });
    }

    @Test
    void paysOnceForConcurrentRetries() {
        repeatRace(customer -> {
            ClaimFixture claim = customer.issueDefaultPolicy().registerClaim("2025-05-20", 8000);
            ApiClient keyed = customer.server().createClient(User.ADJUSTER).withNewIdempotencyKey();

            List<String> responses = ConcurrentCalls.runCopies(
                    12,
                    () -> keyed.post(
                                    claim.getPath() + "/transactions",
                                    ClaimFixture.createEntryJson("PAYMENT", "INDEMNITY", 100))
                            .expectStatus(201)
                            .getText());

            assertThat(Set.copyOf(responses)).hasSize(1);
            assertThat(claim.readClaim().getTextAt("/totals/paid")).isEqualTo("100.00");
        });
    }

    @Test
    void appliesConcurrentEndorsementToClaim() {
        repeatRace(customer -> {
            customer.issueDefaultPolicy();
            assertFinalPayable(
                    "7500.00",
                    customer,
                    () -> customer.postChange("endorsements", PolicyChangesIT.APRIL)
                            .expectStatus(201));
        });
    }

    @Test
    void matchesClaimToConcurrentlyIssuedPolicy() {
        repeatRace(customer -> assertFinalPayable(
                "7000.00",
                customer,
                () -> customer.createUnderwriterClient()
                        .post("/api/policies", customer.createPolicyJson())
                        .expectStatus(201)));
    }

    private static void assertFinalPayable(String payable, CustomerFixture customer, Supplier<ApiResponse> change) {
        ApiResponse submitted = runConcurrently(
                        () -> customer.postClaim(customer.createClaimJson("A", "2025-05-20", 8000))
                                .expectStatus(201),
                        change)
                .get(0);
        var claim = new ClaimFixture(customer.server(), submitted.getTextAt("/claimNumber"));

        await().until(claim::getPayable, payable::equals);
        assertThat(claim.getFlags().contains("COVER_CHANGED"))
                .isEqualTo(!submitted.getTextAt("/assessment/payable").equals(payable));
    }

    @Test
    void flagsBothConcurrentDuplicates() {
        repeatRace(customer -> {
            customer.issueDefaultPolicy();
            ConcurrentCalls.runCopies(2, () -> customer.registerClaim("2025-05-20", 8000));

            assertThat(customer.listClaimNumbers("&flag=POSSIBLE_DUPLICATE")).hasSize(2);
        });
    }
}
