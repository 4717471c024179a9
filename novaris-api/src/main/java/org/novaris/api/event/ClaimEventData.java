package org.novaris.api.event;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.Entry;
import org.novaris.api.policy.Holder;
import tools.jackson.core.type.TypeReference;

/**
 * The payload of a claim event: the state of the claim after the event.
 *
 * @param addressee the current policyholder; null while the claim is unmatched
 * @param note the reason, the note's text or the attachment's file name
 * @param transaction the ledger entry that the event concerns
 */
public record ClaimEventData(
        @JsonUnwrapped Claim claim,
        @Nullable Holder addressee,
        @Nullable String note,
        @Nullable Entry transaction) {
    /** The type of the envelope with this payload, for {@link Json#readValue(String, TypeReference)}. */
    public static final TypeReference<CloudEvent<ClaimEventData>> EVENT = new TypeReference<>() {};
}
