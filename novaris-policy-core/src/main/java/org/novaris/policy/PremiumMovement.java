package org.novaris.policy;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.timeline.PremiumStep;

/**
 * A {@link PremiumStep} as reports read it. Rows are only appended, so the sums over those recorded by an instant give
 * the premium as it was known then.
 */
@Entity
@Table(name = "premium_movement")
public class PremiumMovement {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "policy_id")
    private long policyId;

    @Column(name = "change_id")
    private long changeId;

    @Column(name = "currency")
    private String currency;

    @Column(name = "term_start")
    private LocalDate termStart;

    @Column(name = "term_end")
    private LocalDate termEnd;

    @Column(name = "effective_date")
    private LocalDate effectiveDate;

    @Column(name = "term_count")
    private int termCount;

    @Column(name = "amount")
    private BigDecimal amount;

    @Column(name = "rate_change")
    private BigDecimal rateChange;

    @Column(name = "recorded_at")
    private Instant recordedAt;

    PremiumMovement() {}

    private PremiumMovement(long id, long policyId, long changeId, PremiumStep step, Instant recordedAt) {
        this.id = id;
        this.policyId = policyId;
        this.changeId = changeId;
        this.currency = step.amount().currency().getCurrencyCode();
        this.termStart = step.termStart();
        this.termEnd = step.termEnd();
        this.effectiveDate = step.effectiveDate();
        this.termCount = step.termCount();
        this.amount = step.amount().amount();
        this.rateChange = step.rateChange().amount();
        this.recordedAt = recordedAt;
    }

    static void insertMovements(
            WriteTransaction tx, long policyId, long changeId, List<PremiumStep> steps, Instant recordedAt) {
        steps.forEach(step -> tx.insert(
                new PremiumMovement(tx.allocateId(PremiumMovement.class), policyId, changeId, step, recordedAt)));
    }
}
