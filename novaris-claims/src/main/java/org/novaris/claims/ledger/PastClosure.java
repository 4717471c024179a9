package org.novaris.claims.ledger;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.LocalDate;
import org.novaris.platform.store.Row;

/** The closure of a claim that was reopened. It continues to release the reserves that preceded it. */
@Entity
@Table(name = "past_closure")
public class PastClosure implements Row {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "claim_id")
    private long claimId;

    @Column(name = "closed_date")
    private LocalDate closedDate;

    @Column(name = "last_entry_id")
    private long lastEntryId;

    PastClosure() {}

    public PastClosure(long id, long claimId, ReserveRelease release) {
        this.id = id;
        this.claimId = claimId;
        this.closedDate = release.closedDate();
        this.lastEntryId = release.lastEntryId();
    }

    @Override
    public long getId() {
        return id;
    }

    long getClaimId() {
        return claimId;
    }

    ReserveRelease toRelease() {
        return new ReserveRelease(closedDate, lastEntryId);
    }
}
