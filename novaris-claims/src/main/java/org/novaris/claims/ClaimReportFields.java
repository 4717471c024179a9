package org.novaris.claims;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.Closure;
import org.novaris.api.policy.Policy;
import org.novaris.policy.timeline.Timeline;

/**
 * The columns of a claim that reports read. When one changes, the previous values are stored as
 * {@link ClaimReportFieldsHistory}.
 *
 * @param termStart the first day of the term that includes the loss date; null if no term does
 */
@Embeddable
public record ClaimReportFields(
        @Column(name = "policy_number") String policyNumber,
        @Column(name = "loss_date") LocalDate lossDate,
        @Column(name = "notice_date") @Nullable LocalDate noticeDate,
        @Column(name = "term_start") @Nullable LocalDate termStart,
        @Column(name = "currency") @Nullable String currency,
        @Column(name = "claimed") BigDecimal claimed,
        @Column(name = "payable") BigDecimal payable,

        @Column(name = "closure") @Enumerated(EnumType.STRING) @Nullable
        Closure closure,

        @Column(name = "closed_date") @Nullable LocalDate closedDate) {

    /**
     * Normalizes the scale of {@code claimed} and {@code payable}, so that {@code equals} compares them numerically.
     */
    public ClaimReportFields {
        claimed = claimed.setScale(4, RoundingMode.UNNECESSARY);
        payable = payable.setScale(4, RoundingMode.UNNECESSARY);
    }

    public Claim.Status getStatus() {
        return closure == null ? Claim.Status.OPEN : Claim.Status.CLOSED;
    }

    ClaimReportFields withPolicyAndLossDate(PolicyNumber policy, LocalDate date) {
        return new ClaimReportFields(
                policy.value(), date, noticeDate, null, currency, claimed, payable, closure, closedDate);
    }

    ClaimReportFields withAssessment(Assessment assessment, Timeline timeline) {
        return new ClaimReportFields(
                policyNumber,
                lossDate,
                noticeDate,
                findTermStart(timeline),
                assessment.currency() == null ? null : assessment.currency().getCurrencyCode(),
                assessment.lines().stream().map(Assessment.Line::claimed).reduce(BigDecimal.ZERO, BigDecimal::add),
                assessment.payable(),
                closure,
                closedDate);
    }

    ClaimReportFields withClosure(@Nullable Closure newClosure, @Nullable LocalDate date) {
        return new ClaimReportFields(
                policyNumber, lossDate, noticeDate, termStart, currency, claimed, payable, newClosure, date);
    }

    public @Nullable LocalDate findTermStart(Timeline timeline) {
        // For a date outside every term, the timeline returns the policy on the nearest day of the nearest term.
        return timeline.findPolicy(lossDate)
                .filter(policy -> policy.asOf().equals(lossDate))
                .map(Policy::effectiveDate)
                .orElse(null);
    }
}
