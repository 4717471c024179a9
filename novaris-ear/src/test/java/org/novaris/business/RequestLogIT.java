package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Installation;
import org.novaris.harness.Server;

/** The request id in a response identifies every log line of that request, and no log contains personal data. */
@AnyDatabase
class RequestLogIT {
    private final Server server = Server.getShared();
    private final CustomerFixture customer = new CustomerFixture();

    @Test
    void logsPolicyThroughDocumentAndEmail() {
        ApiResponse issued = customer.createUnderwriterClient()
                .post("/api/policies", customer.createPolicyJson())
                .expectStatus(201);

        awaitSteps(
                issued,
                "published to the topic: policy.issued",
                "delivered to documents",
                "document \\d+ stored",
                "delivered to notifications",
                "e-mail \\d+ ACCEPTED");
        assertThat(readRequestLog() + server.readLog()).doesNotContain("Müller", "@example.org");
    }

    @Test
    void logsClaimIntakeAndReassessment() {
        ApiResponse claim = customer.issueDefaultPolicy()
                .postClaim(customer.createClaimJson("A", "2025-05-20", 8000))
                .expectStatus(201);
        ApiResponse change = customer.postChange("cancellations", "{\"effectiveDate\": \"2025-03-01\"}")
                .expectStatus(201);

        awaitSteps(
                claim,
                "delivered to intake",
                "claim.registered " + claim.getTextAt("/claimNumber"),
                "e-mail \\d+ ACCEPTED");
        awaitSteps(change, "delivered to reassessment", "claim.reassessed " + claim.getTextAt("/claimNumber"));
        assertThat(readRequestLog() + server.readLog()).doesNotContain("Burst pipe");
    }

    private void awaitSteps(ApiResponse response, String... steps) {
        String id = response.getHeader("Novaris-Request-Id");
        assertThat(id).matches("\\p{XDigit}{16}");
        await().ignoreExceptions().untilAsserted(() -> {
            List<String> lines =
                    readRequestLog().lines().filter(line -> line.contains(id)).toList();
            assertThat(steps)
                    .allSatisfy(step -> assertThat(String.join("\n", lines)).containsPattern(step));
        });
    }

    private String readRequestLog() {
        return Installation.readFile(server.getDataDirectory().resolve("logs/requests-0.log"));
    }
}
