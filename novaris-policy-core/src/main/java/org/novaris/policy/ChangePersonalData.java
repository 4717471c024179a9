package org.novaris.policy;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.novaris.api.policy.PolicyChange;

/**
 * The holder and the free text of the {@link StoredChange} with the same id. Neither changes nor events copy these
 * values, so updating this row updates the whole history.
 */
@Entity
@Table(name = "change_personal_data")
public class ChangePersonalData {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "holder_name")
    private @Nullable String holderName;

    @Column(name = "holder_email")
    private @Nullable String holderEmail;

    @Column(name = "reason")
    private @Nullable String reason;

    ChangePersonalData() {}

    ChangePersonalData(long id, PolicyChange change) {
        this.id = id;
        this.reason = change.reason();
        if (change.term() != null) {
            holderName = change.term().holder().name();
            holderEmail = change.term().holder().email();
        } else if (change.endorsement() != null && change.endorsement().holder() != null) {
            holderName = change.endorsement().holder().name();
            holderEmail = change.endorsement().holder().email();
        }
    }

    long getId() {
        return id;
    }

    @Nullable
    String getHolderName() {
        return holderName;
    }

    @Nullable
    String getHolderEmail() {
        return holderEmail;
    }
}
