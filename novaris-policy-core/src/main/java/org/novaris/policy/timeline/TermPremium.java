package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;
import org.novaris.api.policy.PolicyRequest;

/**
 * Calculates a term's premium pro rata: each day in force costs its share of that day's full-term premium. The written
 * premium as of a day is the term's total if nothing changed after that day. Only that sum is rounded.
 */
final class TermPremium {
    private final List<PremiumStep> steps = new ArrayList<>();
    private final boolean hasPremium;
    private final Money total;

    TermPremium(int termVersion, PolicyRequest term, SortedMap<LocalDate, Cover> coverByDate) {
        LocalDate start = term.effectiveDate();
        LocalDate end = term.expirationDate();
        Money zero = Money.zero(term.currency());
        Money rate = zero;
        Money premiumDays = zero;
        Money written = zero;
        for (Map.Entry<LocalDate, Cover> entry : coverByDate.entrySet()) {
            LocalDate day = entry.getKey();
            Cover cover = entry.getValue();
            Money rateChange = (cover.cancelled() ? zero : requireNonNullElse(cover.premium(), zero)).minus(rate);
            premiumDays = premiumDays.plus(rateChange.times(ChronoUnit.DAYS.between(day, end)));
            Money amount =
                    premiumDays.dividedBy(ChronoUnit.DAYS.between(start, end)).minus(written);
            steps.add(new PremiumStep(termVersion, start, end, day, day.equals(start) ? 1 : 0, amount, rateChange));
            rate = rate.plus(rateChange);
            written = written.plus(amount);
        }
        total = written;
        hasPremium = coverByDate.values().stream().anyMatch(cover -> cover.premium() != null);
    }

    /** Returns null if no day of the term has a premium. */
    @Nullable
    Money getTotal() {
        return hasPremium ? total : null;
    }

    List<PremiumStep> getSteps() {
        return steps;
    }

    /** Returns this total minus that of {@code before}, or null if neither has a premium. */
    @Nullable
    BigDecimal calculateChange(TermPremium before) {
        return hasPremium || before.hasPremium ? total.minus(before.total).amount() : null;
    }
}
