package org.novaris.policy.timeline;

import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.novaris.api.Money;

/**
 * The change of a term's premium on one day. Steps are additive: the sums over a term's steps up to a day are its
 * written premium and its full-term premium in force as of that day.
 *
 * @param termVersion the version that added the term
 * @param termCount 1 on the term's first day, else 0
 * @param amount the change of the written premium
 * @param rateChange the change of the full-term premium in force, which is zero on cancelled days
 */
public record PremiumStep(
        int termVersion,
        LocalDate termStart,
        LocalDate termEnd,
        LocalDate effectiveDate,
        int termCount,
        Money amount,
        Money rateChange) {

    /** Returns {@code minuend} minus {@code subtrahend}, with at most one step per term and day, and no zero step. */
    public static List<PremiumStep> subtractAll(Collection<PremiumStep> minuend, Collection<PremiumStep> subtrahend) {
        Map<PremiumStep, PremiumStep> sums = new TreeMap<>(
                Comparator.comparingInt(PremiumStep::termVersion).thenComparing(PremiumStep::effectiveDate));
        minuend.forEach(step -> sums.merge(step, step, PremiumStep::addStep));
        subtrahend.forEach(step -> sums.merge(step, step.negateValues(), PremiumStep::addStep));
        return sums.values().stream().filter(step -> !step.isZero()).toList();
    }

    PremiumStep withValues(int newTermCount, Money newAmount, Money newRateChange) {
        return new PremiumStep(termVersion, termStart, termEnd, effectiveDate, newTermCount, newAmount, newRateChange);
    }

    private PremiumStep addStep(PremiumStep other) {
        return withValues(termCount + other.termCount, amount.plus(other.amount), rateChange.plus(other.rateChange));
    }

    private PremiumStep negateValues() {
        return withValues(-termCount, amount.times(-1), rateChange.times(-1));
    }

    private boolean isZero() {
        return termCount == 0
                && amount.amount().signum() == 0
                && rateChange.amount().signum() == 0;
    }
}
