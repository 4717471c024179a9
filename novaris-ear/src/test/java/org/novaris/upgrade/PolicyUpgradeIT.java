package org.novaris.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ReleasedFixture;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** Stored policy histories keep their meaning, and new changes to them follow the current rules. */
class PolicyUpgradeIT {
    private final ReleasedFixture fixture = ReleasedFixture.getShared();
    private final ApiClient api = fixture.server().createClient(User.ADMIN);

    @Test
    void retainsLaterCoverOfStoredCancellations() {
        assertThat(getPolicy("RENEWED-THEN-CANCELLED", "2025-08-01").getTextAt("/status"))
                .isEqualTo("CANCELLED");
        assertThat(getPolicy("RENEWED-THEN-CANCELLED", "2026-03-01").getTextAt("/status"))
                .isEqualTo("IN_FORCE");
        assertThat(getPolicy("CANCELLED-BEFORE-REINSTATEMENT", "2025-05-01").getTextAt("/status"))
                .isEqualTo("CANCELLED");
        assertThat(getPolicy("CANCELLED-BEFORE-REINSTATEMENT", "2025-08-01").getTextAt("/termPremium"))
                .isEqualTo("2740.00");
        for (String reference : List.of("IN-RENEWED-TERM", "AFTER-REINSTATEMENT")) {
            assertThat(api.get(fixture.getClaimPath(reference)).getTextAt("/assessment/outcome"))
                    .isEqualTo("COVERED");
        }
    }

    @Test
    void retainsStoredRenewalsAndHolders() {
        assertThat(getPolicy("DRIFT-1", "2021-06-01").getTextAt("/expirationDate"))
                .isEqualTo("2022-02-27");
        assertThat(getPolicy("INHERITED-ADDRESS", "2025-07-01").getTextAt("/holder/email"))
                .isEqualTo("inherited-address@example.org");
    }

    @Test
    void endsStoredLaterCoverOnNewCancellation() {
        String path = "/api/policies/RENEWED-THEN-CANCELLED/cancellations?dryRun=true";
        ApiResponse dryRun = api.withHeader("If-Match", "\"3\"")
                .post(path, "{\"effectiveDate\": \"2025-04-01\"}")
                .expectStatus(200);

        assertThat(dryRun.getTextAt("/premiumChange")).isEqualTo("-4560.00");
        assertThat(fixture.getClaimPath("IN-RENEWED-TERM"))
                .isEqualTo("/api/claims/" + dryRun.getTextAt("/affectedClaims/0/claimNumber"));
    }

    @Test
    void correctsPremiumOutOfSequenceAndRepeatsAnEarlierReport() {
        assertThat(getSekPremium("asOf=2025-04-30")).isEqualTo("900.00");
        assertThat(getSekPremium("asOf=2025-12-31")).isEqualTo("900.00");
        assertThat(getSekPremium("asOf=2025-04-30&knownAt=" + fixture.getKnownAt()))
                .isEqualTo("532.00");
    }

    @Test
    void replacesUneditedLetterTemplates() throws IOException {
        for (String type : List.of("cancelled", "reinstated")) {
            assertThat(Files.readString(
                            fixture.server().getDataDirectory().resolve("templates/policy." + type + ".txt")))
                    .contains("change.laterTerms");
        }
    }

    private ApiResponse getPolicy(String number, String asOf) {
        return api.get("/api/policies/" + number + "?asOf=" + asOf).expectStatus(200);
    }

    private String getSekPremium(String query) {
        JsonNode row = api.get("/api/reports/loss-ratio?" + query).getItems().stream()
                .filter(item -> item.path("currency").asString().equals("SEK"))
                .findFirst()
                .orElseThrow();
        return row.required("premium").asString();
    }
}
