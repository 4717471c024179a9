package org.novaris.api.event;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import tools.jackson.core.type.TypeReference;

/**
 * The payload of a policy event: the state of the policy after the change, as of its effective date.
 *
 * @param addressee the recipient of the notification; for a back-dated change, the current holder
 * @param coverResumes for a cancellation, the first day of a later term that remains in force
 * @param cancelledAgain for a reinstatement, the first day that another cancellation leaves without cover
 */
public record PolicyEventData(
        @JsonUnwrapped Policy policy,
        PolicyChange change,
        Holder addressee,
        @Nullable LocalDate coverResumes,
        @Nullable LocalDate cancelledAgain) {
    /** The type of the envelope with this payload, for {@link Json#readValue(String, TypeReference)}. */
    public static final TypeReference<CloudEvent<PolicyEventData>> EVENT = new TypeReference<>() {};
}
