package org.novaris.claims.ledger;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.novaris.api.claim.Entry;
import org.novaris.platform.store.Row;

/**
 * A change of a claim's balances, summed by reports. A row is never updated: a back-dated entry inserts the differences
 * that it causes, so the rows recorded up to an instant reproduce the balances known at that instant.
 */
@Entity
@Table(name = "ledger_movement")
public class LedgerMovement implements Row {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "claim_id")
    private long claimId;

    @Enumerated(EnumType.STRING)
    @Column(name = "kind")
    private Entry.Kind kind;

    @Column(name = "coverage")
    private @Nullable String coverage;

    @Column(name = "accounting_date")
    private LocalDate accountingDate;

    @SuppressWarnings("UnusedVariable") // Reports read the column in SQL.
    @Column(name = "recorded_at")
    private Instant recordedAt;

    @Column(name = "paid")
    private BigDecimal paid;

    @Column(name = "outstanding")
    private BigDecimal outstanding;

    @Column(name = "recovered")
    private BigDecimal recovered;

    LedgerMovement() {}

    LedgerMovement(long id, long claimId, Movements.Key key, Amounts change, Instant recordedAt) {
        this.id = id;
        this.claimId = claimId;
        this.kind = key.head().kind();
        this.coverage = key.head().coverage();
        this.accountingDate = key.accountingDate();
        this.recordedAt = recordedAt;
        this.paid = change.paid();
        this.outstanding = change.outstanding();
        this.recovered = change.recovered();
    }

    @Override
    public long getId() {
        return id;
    }

    long getClaimId() {
        return claimId;
    }

    void addToMovements(Movements movements) {
        movements.addChange(
                new Movements.Key(new StoredEntry.ReserveKey(kind, coverage), accountingDate),
                new Amounts(paid, outstanding, recovered));
    }
}
