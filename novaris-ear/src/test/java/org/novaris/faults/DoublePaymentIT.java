package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.Samples;

/** A read during the first payment's commit must not make the second payment see the claim as unpaid. */
class DoublePaymentIT {
    private static final String FULL_PAYMENT = """
            {"type": "PAYMENT", "coverage": "BUILDING", "amount": "7000.00"}""";

    final FaultTestFixture fixture = FaultTestFixture.getShared();

    @Test
    void rejectsSecondFullPaymentWhileFourClientsRead() {
        ApiClient api = fixture.createAdminClient();
        List<String> claimNumbers = importClaims(api, FaultSuiteSize.selectSize(300, 20_000));
        var claimPath = new AtomicReference<>("/api/claims/" + claimNumbers.getFirst());
        List<String> paidTwice = new ArrayList<>();

        try (var _ = ConcurrentReaders.followClaim(api, 4, claimPath::get)) {
            for (String claimNumber : claimNumbers) {
                claimPath.set("/api/claims/" + claimNumber);
                String ledgerPath = claimPath.get() + "/transactions";
                api.withNewIdempotencyKey().post(ledgerPath, FULL_PAYMENT).expectStatus(201);
                if (api.withNewIdempotencyKey().post(ledgerPath, FULL_PAYMENT).getStatus() != 409) {
                    paidTwice.add(claimPath.get());
                }
            }
        }

        assertThat(paidTwice).isEmpty();
        assertThat(fixture.server().readLog()).doesNotContain("stale row");
    }

    /** Each claim has a payable of 7,000. The holder has no address, so that the payments send no mail. */
    private List<String> importClaims(ApiClient api, int claimCount) {
        String policyNumber = RequestBodies.createUniqueId("paid");
        api.post("/api/policies", Samples.createPolicyJson(policyNumber).replaceFirst(", \"email\": \"[^\"]*\"", ""))
                .expectStatus(201);
        String file = IntStream.range(0, claimCount)
                .mapToObj(index -> "%1$s-%2$d,%1$s,2025-05-20,BUILDING,8000.00\n".formatted(policyNumber, index))
                .collect(Collectors.joining("", "reference,policyNumber,lossDate,coverage,amount\n", ""));
        api.withHeader("Prefer", "wait=60").post("/api/imports/claims", file).expectStatus(200);
        List<String> claimNumbers = fixture.listField("/api/claims?policyNumber=" + policyNumber, "claimNumber");
        assertThat(claimNumbers).hasSize(claimCount);
        return claimNumbers;
    }
}
