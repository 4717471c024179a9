package org.novaris.claims.assessment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Assessment.Line;
import org.novaris.api.claim.Assessment.Outcome;
import org.novaris.api.claim.Loss;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Policy;

/** Calculates a claim's payable amount from the policy's state on the loss date. Only a user can deny a claim. */
public final class Assessor {
    private final @Nullable Policy policy;
    private final @Nullable Currency currency;
    private final List<Loss> losses;
    private final Map<Code, BigDecimal> claimedByCoverage = new LinkedHashMap<>();

    private Assessor(@Nullable Policy policy, @Nullable Currency statedCurrency, List<Loss> losses) {
        this.policy = policy;
        this.currency = statedCurrency == null && policy != null ? policy.currency() : statedCurrency;
        this.losses = losses;
        losses.forEach(loss -> claimedByCoverage.merge(
                loss.coverage(), requireNonNullElse(loss.amount(), BigDecimal.ZERO), BigDecimal::add));
    }

    public static Assessment assessLosses(
            @Nullable Policy policy, LocalDate lossDate, @Nullable Currency statedCurrency, List<Loss> losses) {
        var assessor = new Assessor(policy, statedCurrency, losses);
        if (policy == null) {
            return assessor.createZeroAssessment(Outcome.POLICY_UNMATCHED, "No policy has this number.");
        }
        if (policy.status() != Policy.Status.IN_FORCE) {
            return assessor.createZeroAssessment(Outcome.NO_COVER_FOUND, describeNotInForce(policy, lossDate));
        }
        if (statedCurrency != null && !statedCurrency.equals(policy.currency())) {
            return assessor.createZeroAssessment(
                    Outcome.NEEDS_REVIEW,
                    "The claim is in %s and the policy in %s; currencies are not converted."
                            .formatted(statedCurrency, policy.currency()));
        }
        return assessor.assessCoverages(policy);
    }

    private static String describeNotInForce(Policy policy, LocalDate lossDate) {
        return policy.status() == Policy.Status.CANCELLED && policy.asOf().equals(lossDate)
                ? "The policy stood cancelled on " + lossDate + "."
                : "The policy was not in force on %s: its nearest term runs from %s to %s."
                        .formatted(
                                lossDate,
                                policy.effectiveDate(),
                                policy.expirationDate().minusDays(1));
    }

    private Assessment assessCoverages(Policy policy) {
        Map<Code, Money> amounts = new LinkedHashMap<>();
        claimedByCoverage.forEach((code, amount) -> amounts.put(code, new Money(amount, policy.currency())));
        Map<Code, Deductible> deductibles = Deductible.allocateDeductibles(policy, amounts);
        List<Line> lines = new ArrayList<>();
        amounts.forEach((code, loss) -> lines.add(policy.findCoverage(code)
                .map(coverage -> createCoveredLine(coverage, loss, requireNonNull(deductibles.get(code))))
                .orElseGet(() -> createUnpaidLine(code, "The policy had no " + code + " coverage on the loss date."))));
        if (deductibles.isEmpty() && !losses.isEmpty()) {
            return createAssessment(Outcome.NO_COVER_FOUND, "None of the losses has a coverage.", lines);
        }
        if (deductibles.size() < claimedByCoverage.size()) {
            return createAssessment(Outcome.NEEDS_REVIEW, "Some of the losses have no coverage.", lines);
        }
        if (losses.isEmpty() || losses.stream().anyMatch(loss -> loss.amount() == null)) {
            return createAssessment(
                    Outcome.NEEDS_REVIEW, "The policy was in force, but amounts are still to be given.", lines);
        }
        return createAssessment(Outcome.COVERED, "The policy was in force, and every loss has a coverage.", lines);
    }

    private static Line createCoveredLine(Coverage coverage, Money loss, Deductible deductible) {
        var limit = new Money(coverage.limit(), loss.currency());
        Money afterDeductible = loss.minus(deductible.amount()).atLeastZero();
        Money payable = afterDeductible.atMost(limit);
        String reason = "The loss of " + loss + ", less " + deductible.description() + ", leaves "
                + (afterDeductible.amount().signum() == 0
                        ? "nothing to pay."
                        : afterDeductible + (afterDeductible.exceeds(limit) ? ", capped at" : ", within")
                                + " the limit of " + limit + ".");
        return new Line(
                coverage.code(), loss.amount(), deductible.amount().amount(), limit.amount(), payable.amount(), reason);
    }

    private Assessment createZeroAssessment(Outcome outcome, String reason) {
        return createAssessment(
                outcome,
                reason,
                claimedByCoverage.keySet().stream()
                        .map(code -> createUnpaidLine(code, reason))
                        .toList());
    }

    private Line createUnpaidLine(Code code, String reason) {
        return new Line(
                code,
                Money.written(requireNonNull(claimedByCoverage.get(code)), currency),
                null,
                null,
                Money.written(BigDecimal.ZERO, currency),
                reason);
    }

    private Assessment createAssessment(Outcome outcome, String reason, List<Line> lines) {
        BigDecimal payable = lines.stream().map(Line::payable).reduce(BigDecimal.ZERO, BigDecimal::add);
        return new Assessment(
                outcome,
                Money.written(payable, currency),
                currency,
                policy == null ? null : policy.version(),
                reason,
                lines);
    }
}
