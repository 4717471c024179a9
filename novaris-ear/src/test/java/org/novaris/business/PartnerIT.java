package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.User;

/** A partner sees only its own submissions, and never the cover. */
class PartnerIT {
    private final CustomerFixture customer = new CustomerFixture().issueDefaultPolicy();
    private final ApiClient partner = customer.server().createClient(User.PARTNER);
    private final ApiClient otherPartner = customer.server().createClient(User.OTHER_PARTNER);
    private final String notice = customer.createClaimJson("A", "2025-05-20", 8000);

    @Test
    void showsSubmittedFieldsAfterAmendment() {
        ApiResponse sent = partner.post("/api/claims", notice).expectStatus(201);
        var claim = new ClaimFixture(customer.server(), sent.getTextAt("/claimNumber"));
        claim.postStep("amendments", "{\"lossDate\": \"2025-05-19\", \"losses\": [], \"reason\": \"Surveyed\"}")
                .expectStatus(201);

        assertThat(sent.getJson().propertyNames())
                .containsExactlyInAnyOrder(
                        "claimNumber",
                        "status",
                        "reference",
                        "policyNumber",
                        "lossDate",
                        "noticeDate",
                        "cause",
                        "description",
                        "losses",
                        "submittedBy");
        assertThat(partner.get(claim.getPath()).getJson()).isEqualTo(sent.getJson());
        assertThat(partner.post("/api/claims", notice).expectStatus(200).getJson())
                .isEqualTo(sent.getJson());
        assertThat(partner.get("/api/claims?policyNumber=" + customer.number()).getItems())
                .containsExactly(sent.getJson());
    }

    @Test
    void filtersOnWhatItSentAfterStaffCorrectPolicyNumberAndLossDate() {
        String correctNumber = new CustomerFixture().issueDefaultPolicy().number();
        String claimNumber =
                partner.post("/api/claims", notice).expectStatus(201).getTextAt("/claimNumber");
        new ClaimFixture(customer.server(), claimNumber)
                .postStep(
                        "amendments",
                        "{\"policyNumber\": \"%s\", \"lossDate\": \"2025-03-01\", \"reason\": \"Typing error\"}"
                                .formatted(correctNumber))
                .expectStatus(201);
        String ownClaim = "q=" + claimNumber + "&";

        assertThat(List.of("policyNumber=" + correctNumber, "q=" + correctNumber, ownClaim + "lossTo=2025-03-01"))
                .allSatisfy(filter -> assertThat(
                                partner.get("/api/claims?" + filter).getItems())
                        .isEmpty());
        assertThat(List.of(
                        "policyNumber=" + customer.number(),
                        "q=" + customer.number(),
                        ownClaim + "lossFrom=2025-05-20"))
                .allSatisfy(filter -> assertThat(
                                partner.get("/api/claims?" + filter).getTextAt("/items/0/claimNumber"))
                        .isEqualTo(claimNumber));
    }

    @Test
    void isolatesReferencesAndClaimsPerPartner() {
        String staff = customer.postClaim(notice).expectStatus(201).getHeader("Location");
        String others =
                otherPartner.post("/api/claims", notice).expectStatus(201).getHeader("Location");
        String pending = otherPartner
                .withHeader("Prefer", "respond-async")
                .post("/api/claims", notice)
                .expectStatus(202)
                .getHeader("Location");

        assertThat(List.of(staff, others, pending))
                .extracting(path -> partner.get(path).getStatus())
                .containsOnly(404);
        assertThat(partner.get("/api/claims?policyNumber=" + customer.number()).getItems())
                .isEmpty();
        assertThat(otherPartner.get(pending).expectStatus(200).getJson().has("assessment"))
                .isFalse();
    }

    @Test
    void forbidsFiltersOnStaffFields() {
        assertThat(List.of(
                        "outcome=COVERED",
                        "flag=COVER_CHANGED",
                        "pendingApproval=true",
                        "overdue=true",
                        "assignee=adam"))
                .extracting(filter -> partner.get("/api/claims?" + filter).getStatus())
                .containsOnly(403);
    }
}
