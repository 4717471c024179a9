package org.novaris.claims.ledger;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Policy;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.policy.timeline.Timeline;

/**
 * Compares one policy's aggregate limits with the indemnity paid in its terms. The sums are cached, so use a new
 * instance after a payment, a void or an amendment.
 */
public final class AggregateLimits {
    /** Identifies a cached sum. */
    public record TermCoverage(PolicyNumber policyNumber, LocalDate termStart, Currency currency, Code coverage) {}

    private final ReadTransaction tx;
    private final Timeline timeline;
    private final Map<TermCoverage, BigDecimal> paidByTermCoverage;

    public AggregateLimits(ReadTransaction tx, Timeline timeline) {
        this(tx, timeline, new HashMap<>());
    }

    /** Caches the sums in {@code paidByTermCoverage}, which instances can share while no payment changes. */
    public AggregateLimits(ReadTransaction tx, Timeline timeline, Map<TermCoverage, BigDecimal> paidByTermCoverage) {
        this.tx = tx;
        this.timeline = timeline;
        this.paidByTermCoverage = paidByTermCoverage;
    }

    /** Returns true if the term or an aggregate limit on {@code lossDate} has changed since {@code policyVersion}. */
    public boolean hasChangedSince(int policyVersion, LocalDate lossDate) {
        return !timeline.filterByVersion(policyVersion)
                .findPolicy(lossDate)
                .map(AggregateLimits::listTermAndLimits)
                .equals(timeline.findPolicy(lossDate).map(AggregateLimits::listTermAndLimits));
    }

    /** Describes each exceeded aggregate limit on which the claim has been paid; empty if there is none. */
    public Optional<String> describeExceededLimits(StoredClaim claim, Ledger ledger) {
        return timeline.findPolicy(claim.getLossDate())
                .filter(policy -> policy.currency().equals(claim.getCurrency()))
                .map(policy -> ledger.listPaidCoverages().stream()
                        .flatMap(coverage -> describeExceededLimits(policy, coverage).stream())
                        .collect(Collectors.joining(" ")))
                .filter(description -> !description.isEmpty());
    }

    /**
     * Sums the indemnity paid on {@code coverage} by the claims of the policy's term that are in the policy's currency.
     */
    public BigDecimal sumPaidInTerm(Policy policy, Code coverage) {
        return paidByTermCoverage.computeIfAbsent(
                new TermCoverage(policy.policyNumber(), policy.effectiveDate(), policy.currency(), coverage),
                _ -> LedgerRepository.sumPaidByLossDate(tx, policy, coverage).stream()
                        // The cancelled days of this term can belong to a later one.
                        .filter(paid -> timeline.findPolicy(paid.lossDate())
                                .filter(term -> term.effectiveDate().equals(policy.effectiveDate()))
                                .isPresent())
                        .map(LedgerRepository.PaidOnLossDate::amount)
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    private Optional<String> describeExceededLimits(Policy policy, Code coverage) {
        return policy.findCoverage(coverage)
                .map(Coverage::aggregateLimit)
                .filter(limit -> sumPaidInTerm(policy, coverage).compareTo(limit) > 0)
                .map(limit -> "The claims of the term from %s were paid %s on %s, whose aggregate limit is %s."
                        .formatted(
                                policy.effectiveDate(),
                                new Money(sumPaidInTerm(policy, coverage), policy.currency()),
                                coverage,
                                new Money(limit, policy.currency())));
    }

    private static List<Object> listTermAndLimits(Policy policy) {
        return List.of(
                policy.effectiveDate(),
                policy.coverages().stream()
                        .flatMap(coverage -> Optional.ofNullable(coverage.aggregateLimit())
                                .map(limit -> Map.entry(coverage.code(), limit.stripTrailingZeros()))
                                .stream())
                        .collect(Collectors.toSet()));
    }
}
