package org.novaris.api.event;

import java.time.Instant;
import org.novaris.api.PolicyNumber;

/**
 * A CloudEvents 1.0 envelope in structured JSON. Events may be delivered more than once or out of order: deduplicate
 * them by {@code id}, and order them by the {@code version} in {@code data}.
 *
 * @param subject the policy number
 * @param data a {@link PolicyEventData} for {@code policy.*} types, a {@link ClaimEventData} for {@code claim.*}
 */
public record CloudEvent<T>(
        String specversion,
        String id,
        String source,
        String type,
        PolicyNumber subject,
        Instant time,
        String datacontenttype,
        T data) {

    public CloudEvent(String id, String type, PolicyNumber subject, Instant time, T data) {
        this("1.0", id, "/novaris", type, subject, time, "application/json", data);
    }
}
