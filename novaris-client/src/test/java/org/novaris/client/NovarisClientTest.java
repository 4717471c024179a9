package org.novaris.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.api.claim.ClaimFilterBuilder;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.client.HttpServerStub.Request;

class NovarisClientTest {
    private static final Map<String, String> CLAIM = Map.of("claimNumber", "C-0000007");
    private static final ClaimRequest CLAIM_REQUEST = new ClaimRequest(
            null, new PolicyNumber("HO-1"), LocalDate.of(2025, 5, 20), null, null, null, null, List.of());

    @AutoClose
    final HttpServerStub server = new HttpServerStub();

    final NovarisClient client = new NovarisClient(server.getUri(), "ada", "secret");

    @Test
    void retriesWithSameIdempotencyKey() {
        server.enqueueDisconnect()
                .enqueueResponse(503, "")
                .enqueueResponse(201, CLAIM)
                .enqueueResponse(201, CLAIM);

        assertThat(client.submit(CLAIM_REQUEST).claimNumber()).isEqualTo(new ClaimNumber(7));
        assertThat(server.requests).hasSize(3).containsOnly(server.requests.getFirst());

        client.submit(CLAIM_REQUEST);
        assertThat(server.requests.get(3).key())
                .isNotEqualTo(server.requests.getFirst().key());
    }

    @Test
    void pollsAcceptedRequestOnConfiguredServer() {
        try (var other = new HttpServerStub()) {
            server.enqueueAcceptedResponse(other.getUri() + "/api/claims/submissions/1", "")
                    .enqueueResponse(202, "")
                    .enqueueResponse(200, CLAIM);

            assertThat(client.submit(CLAIM_REQUEST).claimNumber()).isEqualTo(new ClaimNumber(7));
            assertThat(server.requests)
                    .extracting(Request::target)
                    .endsWith("/api/claims/submissions/1", "/api/claims/submissions/1");
            assertThat(other.requests).isEmpty();
        }
    }

    @Test
    void throwsRefusalWithoutRetry() {
        Problem problem = Refusal.ofInvalidField("lossDate", "is required").problem();
        server.enqueueResponse(422, problem);

        assertThatThrownBy(() -> client.submit(CLAIM_REQUEST))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.problem()).isEqualTo(problem));
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void encodesPolicyNumberInPath() {
        server.enqueueResponse(200, Map.of());

        client.policy(new PolicyNumber("A/1 ?#"), LocalDate.of(2025, 1, 1));

        assertThat(server.requests.getFirst().target()).isEqualTo("/api/policies/A%2F1%20%3F%23?asOf=2025-01-01");
    }

    @Test
    void sendsFilterAndCursorAsQueryParameters() {
        server.enqueueResponse(200, Page.ofAll(List.of())).enqueueResponse(200, Page.ofAll(List.of()));
        var filter = ClaimFilterBuilder.builder().overdue(true).q("a&b").build();

        client.claims(filter, null);
        client.claims(filter, "42");

        assertThat(server.requests)
                .extracting(Request::target)
                .containsExactly("/api/claims?overdue=true&q=a%26b", "/api/claims?after=42&overdue=true&q=a%26b");
    }

    @Test
    void rejectsPlainHttpToRemoteHost() {
        assertThatThrownBy(() -> new NovarisClient(URI.create("http://novaris.invalid"), "ada", "secret"))
                .hasMessageContaining("https");
    }
}
