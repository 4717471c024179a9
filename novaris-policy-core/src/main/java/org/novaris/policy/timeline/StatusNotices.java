package org.novaris.policy.timeline;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.novaris.api.Money;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyChange.LaterTerm;

/** Describes the effect of a cancellation or reinstatement on later cover. */
final class StatusNotices {
    private StatusNotices() {}

    static List<String> listNotices(PolicyChange change, Timeline before, Timeline after) {
        return change.type() == ChangeType.CANCELLED
                ? describeCancellation(change, before, after)
                : describeReinstatement(change, after);
    }

    private static List<String> describeCancellation(PolicyChange change, Timeline before, Timeline after) {
        LocalDate day = change.effectiveDate();
        Term term = before.getTerm(change);
        List<String> notices = new ArrayList<>();
        term.getChangeDays().stream()
                .filter(from -> from.isAfter(day) && term.isInForce(from) && !term.isInForce(from.minusDays(1)))
                .forEach(from -> notices.add("This also ends the cover that was reinstated from " + from + "."));
        change.laterTerms().forEach(later -> notices.add(describeLaterTerm("cancels", later)));
        after.findNextDay(day, Policy.Status.IN_FORCE)
                .ifPresent(from -> notices.add(
                        "Cover resumes on %s: %s stays in force.".formatted(from, after.getTermByDate(from))));
        return notices;
    }

    private static List<String> describeReinstatement(PolicyChange change, Timeline after) {
        LocalDate day = change.effectiveDate();
        List<String> notices = new ArrayList<>();
        change.laterTerms().forEach(later -> notices.add(describeLaterTerm("restores", later)));
        after.findNextDay(day, Policy.Status.CANCELLED)
                .ifPresent(from ->
                        notices.add("Another cancellation still applies: there is no cover from " + from + "."));
        after.getTerms().stream()
                .filter(other -> other.includesDay(day) && !other.isInForce(day))
                .forEach(other -> notices.add("This reinstates %s; %s (termVersion %d) stays cancelled."
                        .formatted(after.getTerm(change), other, other.getVersion())));
        return notices;
    }

    private static String describeLaterTerm(String verb, LaterTerm term) {
        String premium = term.premiumChange() == null
                ? ""
                : ", and changes its premium by " + new Money(term.premiumChange(), term.currency());
        return "This also %s the term from %s to %s%s."
                .formatted(verb, term.effectiveDate(), term.expirationDate(), premium);
    }
}
