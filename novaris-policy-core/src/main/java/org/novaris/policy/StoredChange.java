package org.novaris.policy;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.novaris.api.Json;
import org.novaris.api.policy.PolicyChange;
import tools.jackson.databind.node.ObjectNode;

/** One change to a policy, which is never updated. {@link ChangeRow#toPolicyChange} restores the omitted fields. */
@Entity
@Table(name = "policy_change")
public class StoredChange {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "policy_id")
    private long policyId;

    @Column(name = "version")
    private int version;

    /** The change as JSON, without the policy number and the fields of {@link ChangePersonalData}. */
    @Column(name = "body")
    private String body;

    StoredChange() {}

    StoredChange(long id, long policyId, PolicyChange change) {
        this.id = id;
        this.policyId = policyId;
        this.version = change.version();
        this.body = createBody(change);
    }

    static String createBody(PolicyChange change) {
        ObjectNode fields = Json.convertValue(change, ObjectNode.class).without("reason");
        if (fields.get("term") instanceof ObjectNode term) {
            term.without("policyNumber").without("holder");
        }
        if (fields.get("endorsement") instanceof ObjectNode endorsement
                && endorsement.without("reason").get("holder") instanceof ObjectNode holder) {
            holder.without("name").without("email");
        }
        return Json.writeValue(fields);
    }
}
