package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyRequest;

/**
 * The holder, premium and coverages of a term between two effective dates.
 * @param coveragesByCode includes the removed coverages, whose amounts apply again if an endorsement restores them
 */
record Cover(
        Holder holder,
        @Nullable Money premium,
        Map<Code, Coverage> coveragesByCode,
        Set<Code> removedCodes,
        boolean cancelled) {

    static Cover fromTerm(PolicyRequest term) {
        Map<Code, Coverage> known = new LinkedHashMap<>();
        term.coverages().forEach(coverage -> known.put(coverage.code(), coverage));
        return new Cover(
                term.holder(),
                term.premium() == null ? null : new Money(term.premium(), term.currency()),
                known,
                Set.of(),
                false);
    }

    List<Coverage> listCoverages() {
        return coveragesByCode.values().stream()
                .filter(coverage -> hasCoverage(coverage.code()))
                .toList();
    }

    boolean hasCoverage(Code code) {
        return coveragesByCode.containsKey(code) && !removedCodes.contains(code);
    }

    Cover toCancelled() {
        return new Cover(holder, premium, coveragesByCode, removedCodes, true);
    }

    Cover applyEndorsement(Endorsement endorsement, Holder newHolder, Currency currency) {
        Map<Code, Coverage> newCoverages = new LinkedHashMap<>(coveragesByCode);
        Set<Code> newRemovedCodes = new HashSet<>(removedCodes);
        for (CoverageChange coverage : endorsement.coverages()) {
            if (coverage.remove()) {
                newRemovedCodes.add(coverage.code());
            } else if (coverage.limit() != null) {
                newRemovedCodes.remove(coverage.code());
                newCoverages.putIfAbsent(
                        coverage.code(),
                        new Coverage(
                                coverage.code(),
                                coverage.limit(),
                                Money.zero(currency).amount(),
                                null));
            }
            newCoverages.computeIfPresent(coverage.code(), (code, old) -> applyChange(old, coverage, currency));
        }
        return new Cover(
                newHolder, calculatePremiumAfter(endorsement, currency), newCoverages, newRemovedCodes, cancelled);
    }

    private static Coverage applyChange(Coverage old, CoverageChange change, Currency currency) {
        BigDecimal deductible = change.clear().contains(CoverageChange.DEDUCTIBLE)
                ? Money.zero(currency).amount()
                : old.deductible();
        BigDecimal aggregateLimit =
                change.clear().contains(CoverageChange.AGGREGATE_LIMIT) ? null : old.aggregateLimit();
        return new Coverage(
                old.code(),
                requireNonNullElse(change.limit(), old.limit()),
                requireNonNullElse(change.deductible(), deductible),
                change.aggregateLimit() == null ? aggregateLimit : change.aggregateLimit());
    }

    private @Nullable Money calculatePremiumAfter(Endorsement endorsement, Currency currency) {
        if (endorsement.clear().contains(Endorsement.PREMIUM)) {
            return null;
        }
        BigDecimal change = endorsement.fullTermPremiumChange();
        return change == null
                ? premium
                : requireNonNullElse(premium, Money.zero(currency)).plus(new Money(change, currency));
    }
}
