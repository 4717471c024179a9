package org.novaris.policy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.linesOf;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.policy.timeline.Proposal;
import org.novaris.policy.timeline.Timeline;
import org.novaris.policy.timeline.Underwriting;

class StoredChangeTest {
    private final Proposal issue = Underwriting.proposeChange(
            new Timeline(new PolicyNumber("HO-1"), List.of()),
            Json.readValue("""
                    {"product": "HOME", "currency": "EUR", "premium": "3650",
                     "holder": {"name": "Anna", "email": "anna@example.org"},
                     "effectiveDate": "2025-01-01", "expirationDate": "2026-01-01",
                     "coverages": [{"code": "BUILDING", "limit": "100000"}]}""", PolicyRequest.class),
            "uma",
            Instant.EPOCH);
    private final Proposal endorsement = Underwriting.proposeChange(
            issue.after().withLastChangeId(10), Json.readValue("""
                    {"effectiveDate": "2025-03-01", "holder": {"email": "moved@example.org"},
                     "reason": "Anna moved"}""", Endorsement.class), "uma", Instant.EPOCH);
    private final Timeline timeline = endorsement.after().withLastChangeId(20);

    /** The golden file may gain a field, but existing databases depend on every field that it has. */
    @Test
    void preservesEveryFieldOfGoldenFile() {
        assertThat(linesOf(getClass().getResource("change-bodies.jsonl"), UTF_8))
                .hasSize(3)
                .allSatisfy(body -> assertThat(StoredChange.createBody(restoreChange(body, "Anna", null, null)))
                        .isEqualTo(body));
    }

    @Test
    void storesIssueWithoutNumberAndHolder() {
        String body = StoredChange.createBody(issue.change());
        assertThat(body).doesNotContain("HO-1", "Anna", "example.org");
        assertThat(restoreChange(body, "Anna", "anna@example.org", null)).isEqualTo(issue.change());
    }

    @Test
    void storesEndorsementWithoutHolderAndReason() {
        String body = StoredChange.createBody(endorsement.change());
        assertThat(body).doesNotContain("Anna", "example.org");
        assertThat(restoreChange(body, null, "moved@example.org", "Anna moved")).isEqualTo(endorsement.change());
    }

    @Test
    void refersToChangesThatSetNameAndEmail() {
        assertThat(HolderReference.of(timeline, new Holder("Anna", "moved@example.org")))
                .isEqualTo(new HolderReference(10, 20L));
        assertThat(HolderReference.of(timeline, new Holder("Anna", null))).isEqualTo(new HolderReference(10, null));
    }

    @Test
    void retainsReleasedEventFieldThatDiffersFromCalculatedValue() {
        var addressee = new Holder("Anna", "moved@example.org");
        PolicyEventData calculated = StoredPolicyEvent.calculateData(timeline, addressee);
        assertThat(PolicyEventUpgrade.convertData(calculated, timeline).overrides())
                .isNull();

        PolicyEventData released = Json.readValue(
                Json.writeValue(calculated).replace("\"termPremium\":\"3650.00\"", "\"termPremium\":\"3650.01\""),
                PolicyEventData.class);
        StoredPolicyEvent converted = PolicyEventUpgrade.convertData(released, timeline);
        assertThat(converted.overrides()).hasToString("{\"termPremium\":\"3650.01\"}");
        assertThat(converted.toEventData(timeline, addressee)).isEqualTo(released);
    }

    private static PolicyChange restoreChange(String body, String name, String email, String reason) {
        return new ChangeRow(10, 10, "HO-1", "ho-1", body, name, email, reason).toPolicyChange();
    }
}
