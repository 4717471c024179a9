package org.novaris.policy;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.novaris.api.PolicyNumber;
import org.novaris.platform.store.Row;

/** The identity of a policy across its terms. Its id is the id of its first change. */
@Entity
@Table(name = "stored_policy")
public class StoredPolicy implements Row {
    /**
     * An HQL condition for rows with the alias {@code it} whose id is an event's id. It selects the events of the
     * policy {@code :policyNumber}, of its claims, and of claims that gave this number while they were unmatched.
     */
    public static final String EVENT_CONDITION = """
            it.id in (select e.id from StoredEvent e
                      where e.policyId = (select p.id from StoredPolicy p where p.policyNumber = :policyNumber)
                      union all select e.id from StoredEvent e where e.policyId is null and e.policyNumber = :policyNumber)""";

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "policy_number")
    private String policyNumber;

    /** {@link PolicyNumber#toKey} of the number. It is not unique; see {@link StoredCollision}. */
    @Column(name = "policy_key")
    private String policyKey;

    StoredPolicy() {}

    StoredPolicy(long id, PolicyNumber number) {
        this.id = id;
        this.policyNumber = number.value();
        this.policyKey = number.toKey();
    }

    @Override
    public long getId() {
        return id;
    }

    PolicyNumber getPolicyNumber() {
        return new PolicyNumber(policyNumber);
    }

    String getPolicyKey() {
        return policyKey;
    }
}
