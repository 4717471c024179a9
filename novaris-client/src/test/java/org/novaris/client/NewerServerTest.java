package org.novaris.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.Flag;
import org.novaris.client.cli.NovarisCommand;
import tools.jackson.databind.JsonNode;

/** Tests the client and the command line against responses with fields and enum values that a later release added. */
class NewerServerTest {
    private static final JsonNode CLAIM = Json.readValue("""
            {"claimNumber": "C-0000007", "status": "SUSPENDED", "policyNumber": "HO-1", "lossDate": "2025-05-20",
             "losses": [], "submittedBy": "ada", "flags": ["COVER_CHANGED", "LITIGATION"], "newField": {"a": [1]},
             "assessment": {"outcome": "REFERRED", "payable": "0.00", "reason": "Referred.", "lines": [], "score": 3}}
            """, JsonNode.class);

    @AutoClose
    final HttpServerStub server = new HttpServerStub();

    final NovarisClient client = new NovarisClient(server.getUri(), "ada", "secret");

    @Test
    void readsNewEnumValuesAsUnknown() {
        server.enqueueResponse(200, CLAIM);

        Claim claim = client.claim(new ClaimNumber(7));

        assertThat(claim.status()).isEqualTo(Claim.Status.UNKNOWN);
        assertThat(claim.flags()).containsExactlyInAnyOrder(Flag.COVER_CHANGED, Flag.UNKNOWN);
        assertThat(claim.assessment().outcome()).isEqualTo(Assessment.Outcome.UNKNOWN);
    }

    @Test
    void throwsRefusalForNewProblemType() {
        server.enqueueResponse(409, Map.of("type", "urn:novaris:problem:new", "status", 409, "detail", "A new rule."));

        assertThatThrownBy(() -> client.claim(new ClaimNumber(7)))
                .hasMessage("A new rule.")
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.problem().type()).isEqualTo(ProblemType.UNKNOWN));
    }

    @Test
    void printsClaimWithNewEnumValues() {
        server.enqueueResponse(200, CLAIM);
        var output = new StringWriter();
        var environment = Map.of("NOVARIS_URL", server.getUri().toString(), "NOVARIS_PASSWORD", "secret");

        int exitCode = NovarisCommand.runCommand(
                environment, new PrintWriter(output), new PrintWriter(output), "claim", "show", "C-0000007");

        assertThat(exitCode).isZero();
        assertThat(output.toString()).contains("is UNKNOWN", "Flagged COVER_CHANGED", "Flagged UNKNOWN");
    }
}
