package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.novaris.api.Money;
import org.novaris.api.policy.PolicyChange;

/** Reconstructs the premium steps of changes that were stored without them. */
public final class LegacyPremiums {
    private LegacyPremiums() {}

    /**
     * Returns the steps of {@code change} as it was reported: its whole {@code premiumChange} on its effective date,
     * even if a part of it belongs to the date of a later endorsement. The rate changes are exact.
     *
     * @param after the timeline whose last change is {@code change}
     */
    public static List<PremiumStep> calculateReportedSteps(Timeline before, Timeline after, PolicyChange change) {
        Term term = after.getTerm(change);
        Money zero = Money.zero(term.getIssuedTerm().currency());
        var amount = new Money(requireNonNullElse(change.premiumChange(), BigDecimal.ZERO), zero.currency());
        List<PremiumStep> steps = new ArrayList<>();
        steps.add(new PremiumStep(
                term.getVersion(), term.getStartDate(), term.getEndDate(), change.effectiveDate(), 0, amount, zero));
        for (PremiumStep step : PremiumStep.subtractAll(after.listPremiumSteps(), before.listPremiumSteps())) {
            steps.add(step.withValues(step.termCount(), zero, step.rateChange()));
        }
        return PremiumStep.subtractAll(steps, List.of());
    }
}
