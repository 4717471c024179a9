package org.novaris.claims.ledger;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Function;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Assessment;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Policy;

/**
 * Checks a payment against the assessed payable and the aggregate limit when it is posted.
 *
 * @param paidInTerm the indemnity that all claims of the policy's term have been paid on a coverage
 */
public record PaymentLimits(
        Policy policy, Assessment assessment, Ledger ledger, Function<Code, BigDecimal> paidInTerm) {

    public void checkPayment(StoredEntry payment) {
        if (!policy.currency().equals(assessment.currency())) {
            throw new Refusal(
                    ProblemType.CURRENCY_MISMATCH,
                    "The claim is in %s and its policy in %s, so it takes no payment."
                            .formatted(assessment.currency(), policy.currency()));
        }
        if (!payment.isIndemnityPayment()) {
            return;
        }
        var coverage = new Code(requireNonNull(payment.getReserveKey().coverage()));
        Optional<Money> aggregate =
                policy.findCoverage(coverage).map(Coverage::aggregateLimit).map(this::toMoney);
        Optional<Money> remainingAggregate = aggregate.map(
                limit -> limit.minus(toMoney(paidInTerm.apply(coverage))).atLeastZero());
        Money payable = toMoney(assessment.getPayable(coverage));
        Money remainingPayable =
                payable.minus(toMoney(ledger.getPaid(payment.getReserveKey()))).atLeastZero();
        Money amount = toMoney(payment.getAmount());

        boolean isAggregateLower = remainingAggregate.isPresent()
                && (payment.isExGratia() || remainingPayable.exceeds(remainingAggregate.orElseThrow()));
        if (isAggregateLower && amount.exceeds(remainingAggregate.orElseThrow())) {
            throw Refusal.ofExceededLimit(
                    ProblemType.AGGREGATE_EXCEEDED,
                    "The payment exceeds the term's aggregate limit of %s on %s; %s is available."
                            .formatted(aggregate.orElseThrow(), coverage, remainingAggregate.orElseThrow()),
                    remainingAggregate.orElseThrow());
        }
        if (!payment.isExGratia() && amount.exceeds(remainingPayable)) {
            throw Refusal.ofExceededLimit(
                    ProblemType.PAYABLE_EXCEEDED,
                    "The payment exceeds the assessed payable of %s on %s; %s is available. To pay more, amend the loss, or pay exGratia with a reason."
                            .formatted(payable, coverage, remainingPayable),
                    remainingPayable);
        }
    }

    private Money toMoney(BigDecimal amount) {
        return new Money(amount, policy.currency());
    }
}
