package org.novaris.policy;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.novaris.platform.store.Row;

/** A policy key that several stored policies share. Only {@link PolicyChangeUpgrade} inserts these rows. */
@Entity
@Table(name = "stored_collision")
public class StoredCollision implements Row {
    /** The id of the oldest policy with this key. */
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "policy_key")
    private String policyKey;

    StoredCollision() {}

    @Override
    public long getId() {
        return id;
    }

    String getPolicyKey() {
        return policyKey;
    }
}
