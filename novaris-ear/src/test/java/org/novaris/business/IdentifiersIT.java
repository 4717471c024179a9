package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Policy numbers, references and codes match in every spelling. */
@AnyDatabase
class IdentifiersIT {
    private static final String LOSS_DATE = "2025-05-20";

    private final Server server = Server.getShared();
    private final CustomerFixture customer = new CustomerFixture();
    private final String lowerCaseNumber = customer.number().toLowerCase(Locale.ROOT);
    private final CustomerFixture lowerCase = new CustomerFixture(server, lowerCaseNumber);
    private final CustomerFixture padded = new CustomerFixture(server, customer.number() + "\u00A0");

    @Test
    void findsAPolicyInEverySpelling() {
        customer.issueDefaultPolicy();
        ApiClient underwriter = customer.createUnderwriterClient();

        for (String spelling : List.of(lowerCaseNumber, "%E2%80%8B" + customer.number() + "%C2%A0")) {
            String path = "/api/policies/" + spelling;
            assertThat(underwriter.get(path).expectStatus(200).getTextAt("/policyNumber"))
                    .isEqualTo(customer.number());
            assertThat(underwriter.get(path + "/history").getItems()).hasSize(1);
            assertThat(underwriter.get("/api/policies?q=" + spelling).getItems())
                    .hasSize(1);
            await().atMost(Server.TIMEOUT)
                    .until(() -> underwriter.get(path + "/documents").getItems().size() == 1);
        }
    }

    @Test
    void issuesNoSecondPolicyInAnotherSpelling() {
        customer.issueDefaultPolicy();
        String respelled = customer.createPolicyJson()
                .replace(customer.number() + '"', lowerCaseNumber + "\u00A0\"")
                .replace("Müller", "Mu\u0308ller");

        customer.createUnderwriterClient().post("/api/policies", respelled).expectStatus(200);
        customer.createUnderwriterClient()
                .post("/api/policies", respelled.replace("3650", "4000"))
                .expectStatus(409);
        ApiResponse nextTerm = customer.createUnderwriterClient()
                .post("/api/policies", respelled.replace("2026-", "2027-").replace("2025-", "2026-"))
                .expectStatus(201);

        assertThat(nextTerm.getTextAt("/policyNumber")).isEqualTo(customer.number());
        assertThat(nextTerm.getTextAt("/version")).isEqualTo("2");
    }

    @Test
    void sharesDuplicateFlagsAndTheAggregateAcrossSpellings() {
        customer.issuePolicy(customer.createPolicyJson("\"limit\": \"100000\", \"aggregateLimit\": \"10000\""));
        ClaimFixture first = lowerCase.registerClaim(LOSS_DATE, 8000);
        ClaimFixture second = padded.registerClaim(LOSS_DATE, 8000);

        assertThat(second.readClaim().getTextAt("/policyNumber")).isEqualTo(customer.number());
        assertThat(first.getFlags()).containsExactly("POSSIBLE_DUPLICATE");
        assertThat(second.getFlags()).containsExactly("POSSIBLE_DUPLICATE");
        assertThat(lowerCase.listClaimNumbers("")).containsExactly(second.number(), first.number());
        first.postPayment(User.SUPERVISOR, 8000).expectStatus(201);
        assertThat(second.postPayment(User.SUPERVISOR, 8000).expectStatus(409).getTextAt("/available"))
                .isEqualTo("2000.00");
    }

    @Test
    void matchesAClaimThatArrivedBeforeItsPolicy() {
        ClaimFixture early = lowerCase.registerClaim(LOSS_DATE, 8000);
        ClaimFixture duplicate = padded.registerClaim(LOSS_DATE, 8000);
        assertThat(duplicate.getFlags()).containsExactly("POSSIBLE_DUPLICATE");

        ApiResponse dryRun =
                customer.createUnderwriterClient().post("/api/policies?dryRun=true", customer.createPolicyJson());
        assertThat(dryRun.getJson().path("affectedClaims")).hasSize(2);
        customer.issueDefaultPolicy();

        await().atMost(Server.TIMEOUT).until(() -> early.getPayable().equals("7000.00"));
        assertThat(early.readClaim().getTextAt("/policyNumber")).isEqualTo(customer.number());
    }

    @Test
    void recognizesARetryInAnotherSpelling() {
        customer.issueDefaultPolicy();
        String notice = customer.createClaimJson("Müller", LOSS_DATE, 8000);
        String claimNumber = customer.postClaim(notice).expectStatus(201).getTextAt("/claimNumber");
        String respelled = notice.replace("Müller", "Mu\u0308ller\u00A0")
                .replace(customer.number() + '"', lowerCaseNumber + '"')
                .replace("BUILDING", "building\u00A0");

        assertThat(customer.postClaim(respelled).expectStatus(200).getTextAt("/claimNumber"))
                .isEqualTo(claimNumber);
        customer.postClaim(respelled.replace("\"8000\"", "\"8001\"")).expectStatus(409);
        customer.postClaim(notice.replace("\"cause\"", "\"noticeDate\": \"2025-05-21\", \"cause\""))
                .expectStatus(409);
        for (String filter : List.of("reference", "q")) {
            assertThat(customer.listClaimNumbers("&" + filter + "=" + customer.number() + "%20Mu%CC%88ller%C2%A0"))
                    .containsExactly(claimNumber);
        }
        customer.postClaim(notice.replace("Müller", "MÜLLER")).expectStatus(201);
    }

    @Test
    void showsAPartnerItsOwnSpelling() {
        customer.issueDefaultPolicy();

        ApiResponse claim = server.createClient(User.PARTNER)
                .withHeader("Prefer", "wait=60")
                .post("/api/claims", lowerCase.createClaimJson("1", LOSS_DATE, 8000))
                .expectStatus(201);

        assertThat(claim.getTextAt("/policyNumber")).isEqualTo(lowerCaseNumber);
        assertThat(new ClaimFixture(server, claim.getTextAt("/claimNumber")).getPayable())
                .isEqualTo("7000.00");
    }
}
