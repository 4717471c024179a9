package org.novaris.claims.assessment;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.DeductibleBasis;
import org.novaris.api.policy.Policy;

/** The amount that is deducted from the loss under one coverage, with its description for the assessment line. */
record Deductible(Money amount, String description) {

    /** Returns the deductible of each entry of {@code losses} whose coverage is on {@code policy}. */
    static Map<Code, Deductible> allocateDeductibles(Policy policy, Map<Code, Money> losses) {
        List<Coverage> affectedCoverages = policy.coverages().stream()
                .filter(coverage -> losses.containsKey(coverage.code()))
                .sorted(Comparator.comparing(Coverage::code))
                .toList();
        return policy.deductibleBasis() == DeductibleBasis.HIGHEST_ONCE && affectedCoverages.size() > 1
                ? allocateHighestDeductible(affectedCoverages, losses, policy.currency())
                : affectedCoverages.stream()
                        .collect(Collectors.toMap(Coverage::code, coverage -> ofCoverage(coverage, policy.currency())));
    }

    private static Deductible ofCoverage(Coverage coverage, Currency currency) {
        var amount = new Money(coverage.deductible(), currency);
        return new Deductible(amount, "the deductible of " + amount);
    }

    /**
     * Allocates the highest deductible to its own coverage first, then to the others in code order. The deductible of a
     * coverage whose loss is zero is not a candidate.
     */
    private static Map<Code, Deductible> allocateHighestDeductible(
            List<Coverage> affectedCoverages, Map<Code, Money> losses, Currency currency) {
        Coverage highest = affectedCoverages.stream()
                .filter(coverage ->
                        requireNonNull(losses.get(coverage.code())).amount().signum() > 0)
                .reduce((first, next) -> next.deductible().compareTo(first.deductible()) > 0 ? next : first)
                .orElse(affectedCoverages.get(0));
        var fullDeductible = new Money(highest.deductible(), currency);
        Money remainder = fullDeductible;
        Map<Code, Deductible> shares = new HashMap<>();
        for (Coverage coverage : Stream.concat(Stream.of(highest), affectedCoverages.stream())
                .distinct()
                .toList()) {
            Money share = remainder.atMost(requireNonNull(losses.get(coverage.code())));
            remainder = remainder.minus(share);
            shares.put(
                    coverage.code(),
                    new Deductible(
                            share,
                            "%s of the %s deductible of %s, which applies once to the whole claim"
                                    .formatted(share, highest.code(), fullDeductible)));
        }
        return shares;
    }
}
