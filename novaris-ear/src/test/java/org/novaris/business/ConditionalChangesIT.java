package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.novaris.api.ClaimNumber;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Closure;
import org.novaris.api.claim.ClosureRequest;
import org.novaris.api.policy.Cancellation;
import org.novaris.client.NovarisClient;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ConcurrentCalls;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.User;

/** {@code ETag} and {@code If-Match} on policies and claims. */
class ConditionalChangesIT {
    private static final String NOTE = "{\"text\": \"Called\"}";

    private final CustomerFixture customer = new CustomerFixture().issueDefaultPolicy();

    private ApiClient withIfMatch(String ifMatch) {
        return customer.server()
                .createClient(User.ADMIN)
                .withNewIdempotencyKey()
                .withHeader("If-Match", ifMatch);
    }

    @Test
    void rejectsStaleTagOnEveryPolicyChange() {
        String staleTag =
                customer.createUnderwriterClient().get(customer.getPolicyPath()).getHeader("ETag");
        ApiResponse endorsed = withIfMatch(staleTag)
                .post(customer.getPolicyPath() + "/endorsements", PolicyChangesIT.APRIL)
                .expectStatus(201);
        assertThat(List.of(staleTag, endorsed.getHeader("ETag"))).containsExactly("\"1\"", "\"2\"");

        String fromMay = "{\"effectiveDate\": \"2025-05-01\"}";
        Map.of(
                        "/api/policies",
                        customer.createPolicyJson().replace("2026", "2027").replace("2025", "2026"),
                        customer.getPolicyPath() + "/endorsements",
                        PolicyChangesIT.APRIL,
                        customer.getPolicyPath() + "/cancellations",
                        fromMay,
                        customer.getPolicyPath() + "/reinstatements",
                        fromMay,
                        customer.getPolicyPath() + "/renewals",
                        "{\"premium\": 1}")
                .forEach((path, body) -> {
                    withIfMatch(staleTag).post(path, body).expectStatus(412);
                    withIfMatch(staleTag).post(path + "?dryRun=true", body).expectStatus(412);
                });

        String dryRunTag = customer.postChange("cancellations?dryRun=true", fromMay)
                .expectStatus(200)
                .getHeader("ETag");
        assertThat(withIfMatch(dryRunTag)
                        .post(customer.getPolicyPath() + "/cancellations", fromMay)
                        .expectStatus(201)
                        .getHeader("ETag"))
                .isEqualTo("\"3\"");
    }

    @Test
    void rejectsStaleTagOnEveryClaimChange() {
        ClaimFixture claim = customer.registerClaim("2025-05-20", 8000);
        String staleTag = claim.readClaim().getHeader("ETag");
        ApiResponse payment = claim.postPayment(User.ADJUSTER, 100).expectStatus(201);
        String currentTag = claim.readClaim().getHeader("ETag");
        assertThat(currentTag).isNotEqualTo(staleTag);

        var description = new OpenApiDocument(
                customer.createUnderwriterClient().get("/openapi").getJson());
        List<String> operations = description.getOperations().keySet().stream()
                .filter(operation ->
                        operation.matches("(POST|DELETE) /claims/\\{claim}.*") && !operation.endsWith("/attachments"))
                .toList();
        assertThat(operations).hasSizeGreaterThan(9).allSatisfy(operation -> {
            assertThat(description.getParameterNames(operation, "header")).contains("If-Match");
            String[] parts = operation
                    .replace("{claim}", claim.number())
                    .replace("{entry}", payment.getTextAt("/id"))
                    .replace("{flag}", "COVER_CHANGED")
                    .split(" ", 2);
            description.assertDescribes(
                    operation,
                    withIfMatch(staleTag)
                            .send(
                                    parts[0],
                                    "/api" + parts[1],
                                    BodyPublishers.ofString(description.getExample(operation)))
                            .expectStatus(412));
        });
        withIfMatch(staleTag)
                .postFile(claim.getPath() + "/attachments", "a.txt", new byte[1])
                .expectStatus(412);

        assertThat(claim.readClaim().getHeader("ETag")).isEqualTo(currentTag);
    }

    @Test
    void acceptsOneOfConcurrentChangesWithSameTag() {
        ClaimFixture claim = customer.registerClaim("2025-05-20", 8000);

        try (var _ = ConcurrentReaders.followNewestClaims(customer.server().createClient(User.ADMIN))) {
            assertThat(ConcurrentCalls.runCopies(
                            6,
                            () -> withIfMatch("\"1\"")
                                    .post(claim.getPath() + "/notes", NOTE)
                                    .getStatus()))
                    .containsExactlyInAnyOrder(201, 412, 412, 412, 412, 412);
            assertThat(ConcurrentCalls.runCopies(
                            6,
                            () -> withIfMatch("\"1\"")
                                    .post(customer.getPolicyPath() + "/endorsements", PolicyChangesIT.APRIL)
                                    .getStatus()))
                    .containsExactlyInAnyOrder(201, 412, 412, 412, 412, 412);
        }
    }

    @Test
    void returnsStoredResponseToRetryWithStaleTag() {
        ApiClient api = withIfMatch("\"1\"");
        String first = api.post(customer.getPolicyPath() + "/renewals", "{\"premium\": 1}")
                .expectStatus(201)
                .getText();
        assertThat(api.post(customer.getPolicyPath() + "/renewals", "{\"premium\": 1}")
                        .expectStatus(201)
                        .getText())
                .isEqualTo(first);

        String notes = customer.registerClaim("2025-05-20", 8000).getPath() + "/notes";
        ApiClient other = api.withNewIdempotencyKey();
        assertThat(other.post(notes, NOTE).expectStatus(201).getText())
                .isEqualTo(other.post(notes, NOTE).expectStatus(201).getText());
    }

    @Test
    void comparesTagsStrongly() {
        String notes = customer.registerClaim("2025-05-20", 8000).getPath() + "/notes";

        withIfMatch("W/\"1\"").post(notes, NOTE).expectStatus(412);
        assertThat(withIfMatch("1").post(notes, NOTE).expectStatus(422).getTextAt("/errors/0/field"))
                .isEqualTo("If-Match");
        withIfMatch("\"7\", \"1\"").post(notes, NOTE).expectStatus(201);
        withIfMatch("*").post(notes, NOTE).expectStatus(201);
        withIfMatch("*")
                .post("/api/policies", new CustomerFixture().createPolicyJson())
                .expectStatus(412);
        withIfMatch("\"1\"")
                .post(new CustomerFixture().getPolicyPath() + "/renewals", "{}")
                .expectStatus(404);
    }

    @Test
    void omitsTagForPartner() {
        ApiClient partner = customer.server().createClient(User.PARTNER).withHeader("Prefer", "wait=60");
        ApiResponse submitted = partner.post("/api/claims", customer.createClaimJson("1", "2025-05-20", 8000))
                .expectStatus(201);

        assertThat(submitted.getHeader("ETag")).isEmpty();
        assertThat(partner.get("/api/claims/" + submitted.getTextAt("/claimNumber"))
                        .expectStatus(200)
                        .getHeader("ETag"))
                .isEmpty();
    }

    @Test
    void sendsExpectedVersionFromJavaClient() {
        var client = new NovarisClient(
                URI.create(customer.server().getUrl().toString()), User.ADMIN.getAccount(), User.PASSWORD);
        var policy = new PolicyNumber(customer.number());
        ClaimNumber claim = ClaimNumber.parse(
                        customer.registerClaim("2025-05-20", 8000).number())
                .orElseThrow();
        var cancellation = new Cancellation(LocalDate.parse("2025-10-01"), null);
        var closure = new ClosureRequest(Closure.WITHDRAWN, null);

        assertThatThrownBy(() -> client.withExpectedVersion(2).cancel(policy, cancellation))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.isStale()).isTrue());
        assertThatThrownBy(() -> client.withExpectedVersion(2).close(claim, closure))
                .hasMessageContaining("ETag \"1\"");
        assertThat(client.withExpectedVersion(1)
                        .cancel(policy, cancellation)
                        .policy()
                        .version())
                .isEqualTo(2);
        assertThat(client.close(claim, closure).closure()).isEqualTo(Closure.WITHDRAWN);
    }
}
