package org.novaris.claims;

import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A claim's report fields from {@code knownFrom} until {@code knownUntil}, for reports with an earlier knownAt. */
@Entity
@Table(name = "past_facts")
public class ClaimReportFieldsHistory {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "claim_id")
    private long claimId;

    @Column(name = "known_from")
    private Instant knownFrom;

    @Column(name = "known_until")
    private Instant knownUntil;

    @Embedded
    @SuppressWarnings("UnusedVariable") // Only reports read it, in SQL.
    private ClaimReportFields reportFields;

    ClaimReportFieldsHistory() {}

    ClaimReportFieldsHistory(
            long id, long claimId, ClaimReportFields reportFields, Instant knownFrom, Instant knownUntil) {
        this.id = id;
        this.claimId = claimId;
        this.reportFields = reportFields;
        this.knownFrom = knownFrom;
        this.knownUntil = knownUntil;
    }
}
