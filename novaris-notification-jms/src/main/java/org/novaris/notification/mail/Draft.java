package org.novaris.notification.mail;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Holder;

/** The result of checking a letter about an event against the changes that were recorded after the event. */
sealed interface Draft {
    /**
     * The recipient and the fields of a letter that can be sent.
     *
     * @param addressee null while a claim is unmatched
     * @param fields the template fields that replace or extend those of the event; null removes a field
     */
    record Accurate(PolicyNumber policyNumber, @Nullable Holder addressee, Map<String, @Nullable Object> fields)
            implements Draft {}

    record Superseded(String reason) implements Draft {}
}
