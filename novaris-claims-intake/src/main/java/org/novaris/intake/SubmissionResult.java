package org.novaris.intake;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.UUID;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.claim.Claim;

/** The result of a claim submission that was not rejected. */
public sealed interface SubmissionResult {
    /**
     * The claim is committed. The property names are a stored format, because this is an idempotent response.
     *
     * @param created false if an earlier submission registered the claim
     * @param json the fields of the {@link Claim} that the sender may read
     */
    record Registered(
            @JsonProperty("claimNumber") ClaimNumber claimNumber,
            @JsonProperty("created") boolean created,
            @JsonProperty("json") String json)
            implements SubmissionResult {
        static Registered of(Claim claim, boolean created) {
            return new Registered(claim.claimNumber(), created, Json.writeValue(claim));
        }
    }

    /** The submission is committed, but intake has not yet processed it. */
    record Pending(UUID submissionId) implements SubmissionResult {}
}
