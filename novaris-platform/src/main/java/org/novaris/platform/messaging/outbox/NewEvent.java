package org.novaris.platform.messaging.outbox;

import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;

/**
 * An event before it is stored.
 *
 * @param policyId null while the policy is unknown
 * @param product null while the policy is unknown
 * @param claim null for an event of the policy itself
 * @param unclaimed true for a change of a policy without claims, which needs no reassessment
 * @param data the CloudEvent's data, of which only a digest is stored
 * @param change the stored form without personal data, from which an {@link EventDataLoader} rebuilds {@code data}
 */
public record NewEvent(
        String type,
        @Nullable Long policyId,
        PolicyNumber policyNumber,
        @Nullable Code product,
        @Nullable ClaimNumber claim,
        Author author,
        boolean unclaimed,
        Object data,
        Object change) {}
