package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSException;
import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** A caller can distinguish causes by a problem's {@code type}, at every entry point. */
@AnyDatabase
class ProblemTypesIT {
    private static final String PREFIX = "urn:novaris:problem:";
    private static final String PAYMENT = "{\"type\": \"PAYMENT\", \"coverage\": \"BUILDING\", \"amount\": \"%s\"}";
    private static final String REASON = "{\"reason\": \"Test\"}";

    final Server server = Server.getShared();
    final ApiClient admin = server.createClient(User.ADMIN);
    final String policyNumber = Samples.issuePolicy(admin);

    @Test
    void distinguishesPolicyConflicts() {
        String policy = "/api/policies/" + policyNumber;
        String change = "{\"effectiveDate\": \"2025-06-01\"}";

        assertType(
                admin.post(
                        "/api/policies", Samples.createPolicyJson(policyNumber).replace("2025-01", "2025-02")),
                "term-overlap");
        assertType(admin.post(policy + "/reinstatements", change), "policy-in-force");
        admin.post(policy + "/cancellations", change).expectStatus(201);
        assertType(admin.post(policy + "/cancellations", change), "policy-cancelled");
    }

    @Test
    void distinguishesClaimConflicts() {
        String notice = Samples.createClaimJson(policyNumber, policyNumber);
        String claim = "/api/claims/"
                + admin.post("/api/claims", notice).expectStatus(201).getTextAt("/claimNumber");
        String entries = claim + "/transactions";

        assertType(admin.post("/api/claims", notice.replace("8000", "9000")), "reference-in-use");
        assertType(admin.post(claim + "/reopening", REASON), "claim-open");
        assertType(admin.withNewIdempotencyKey().post(entries, PAYMENT, "7001"), "payable-exceeded");

        String paymentId = admin.withIdempotencyKey(policyNumber)
                .post(entries, PAYMENT, "1")
                .expectStatus(201)
                .getTextAt("/id");
        assertType(admin.withIdempotencyKey(policyNumber).post(entries, PAYMENT, "2"), "idempotency-key-reused");
        assertType(admin.post(entries + "/" + paymentId + "/approval", REASON), "wrong-entry-status");

        admin.post(claim + "/closure", "{\"closure\": \"SETTLED\"}").expectStatus(201);
        assertType(admin.withNewIdempotencyKey().post(entries, PAYMENT, "1"), "claim-closed");
    }

    @Test
    void typesProblemsOfContainer() {
        assertType(server.createAnonymousClient().get("/api/claims"), "unauthenticated");
        assertType(server.createClient(User.PARTNER).get("/api/policies"), "forbidden");
        assertType(admin.get("/api/nothing"), "not-found");
        assertType(admin.send("PUT", "/api/claims", BodyPublishers.noBody()), "method-not-allowed");
        assertType(admin.withHeader("Content-Type", "text/plain").post("/api/claims", "{}"), "unsupported-media-type");
        assertType(admin.post("/api/claims", "{"), "malformed-request");
        assertType(admin.get("/api/claims?flag=UNKNOWN"), "invalid-request");
    }

    @Test
    void typesProblemOfConsole() {
        ApiResponse response = server.createAnonymousClient()
                .withHeader("Sec-Fetch-Site", "cross-site")
                .post("/sign-in", "");

        assertThat(response.expectStatus(403).getText())
                .contains("data-problem-type=\"" + PREFIX + "cross-site-request\"");
    }

    @Test
    void typesProblemInJmsReply() throws JMSException {
        String notice = Samples.createClaimJson(policyNumber, policyNumber);
        server.createClient(User.PARTNER).post("/api/claims", notice).expectStatus(201);
        try (var partner = new JmsClient(server.getBrokerUrl(), User.PARTNER)) {
            var conflicting = partner.createTextMessage(notice.replace("8000", "9000"));
            conflicting.setJMSCorrelationID(policyNumber);
            partner.sendMessage(JmsClient.createDestination("novaris.claims.intake"), conflicting);

            var replies = partner.getSession()
                    .createConsumer(
                            JmsClient.createDestination("novaris.claims.reply.partner"),
                            "JMSCorrelationID = '" + policyNumber + "'");
            assertThat(JmsClient.receiveMessage(replies).getText())
                    .contains("\"type\":\"" + PREFIX + "reference-in-use\"");
        }
    }

    private static void assertType(ApiResponse response, String expectedName) {
        assertThat(response.getTextAt("/type")).as("%s", response).isEqualTo(PREFIX + expectedName);
    }
}
