package org.novaris.policy;

import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.PolicyChange;
import org.novaris.platform.store.Row;
import tools.jackson.databind.node.ObjectNode;

/** A {@link StoredChange} joined with its {@link StoredPolicy} and its {@link ChangePersonalData}. */
public record ChangeRow(
        long id,
        long policyId,
        String policyNumber,
        String policyKey,
        String body,
        @Nullable String holderName,
        @Nullable String holderEmail,
        @Nullable String reason)
        implements Row {

    @Override
    public long getId() {
        return id;
    }

    PolicyNumber toPolicyNumber() {
        return new PolicyNumber(policyNumber);
    }

    PolicyChange toPolicyChange() {
        ObjectNode fields = Json.readValue(body, ObjectNode.class).put("reason", reason);
        if (fields.get("term") instanceof ObjectNode term) {
            putHolder(term.put("policyNumber", policyNumber).putObject("holder"));
        }
        if (fields.get("endorsement") instanceof ObjectNode endorsement
                && endorsement.put("reason", reason).get("holder") instanceof ObjectNode holder) {
            putHolder(holder);
        }
        return Json.convertValue(fields, PolicyChange.class);
    }

    private void putHolder(ObjectNode holder) {
        holder.put("name", holderName).put("email", holderEmail);
    }
}
