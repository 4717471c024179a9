package org.novaris.claims.duplicate;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.LocalDate;
import org.novaris.api.ClaimNumber;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Flag;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditor;

/**
 * Flags the other claims that have the policy and loss date of claim {@code claimId}. The task is stored only if they
 * are too many for that claim's write, and it is deleted when all are flagged.
 */
@Entity
@Table(name = "duplicate_flag_task")
public class DuplicateFlagTask {
    @Id
    @Column(name = "id")
    long id;

    @Column(name = "claim_id")
    long claimId;

    @Column(name = "policy_key")
    String policyKey;

    @Column(name = "loss_date")
    LocalDate lossDate;

    @Column(name = "policy_number")
    String policyNumber;

    @Column(name = "unmatched")
    boolean unmatched;

    DuplicateFlagTask() {}

    DuplicateFlagTask(StoredClaim claim) {
        this.claimId = claim.getId();
        this.policyKey = claim.getPolicyKey();
        this.lossDate = claim.getLossDate();
        this.policyNumber = claim.getPolicyNumber().value();
        this.unmatched = claim.getOutcome() == Assessment.Outcome.POLICY_UNMATCHED;
    }

    void flagClaim(ClaimEditor other) {
        other.getClaim().setFlag(Flag.POSSIBLE_DUPLICATE, true);
        other.recordEvent(
                ClaimEvent.FLAGGED, "Claim " + new ClaimNumber(claimId) + " has the same policy and loss date.");
    }
}
