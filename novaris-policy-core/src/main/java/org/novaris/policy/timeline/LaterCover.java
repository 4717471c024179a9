package org.novaris.policy.timeline;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyChange.LaterTerm;

/** Calculates from {@code timeline} the dates and later terms that the letter about {@code change} mentions. */
public record LaterCover(Timeline timeline, PolicyChange change) {
    /** Returns the first day after a cancellation on which the same holder has cover again, or null. */
    public @Nullable LocalDate findResumption() {
        return change.type() == ChangeType.CANCELLED ? findFirstDay(Policy.Status.IN_FORCE) : null;
    }

    /** Returns the first day after a reinstatement on which the same holder's cover is cancelled again, or null. */
    public @Nullable LocalDate findNextCancellation() {
        return change.type() == ChangeType.REINSTATED ? findFirstDay(Policy.Status.CANCELLED) : null;
    }

    /** Returns {@code change.laterTerms()} without the terms in which a later change has reversed {@code change}. */
    public List<LaterTerm> listAffectedTerms() {
        boolean expectedInForce = change.type() == ChangeType.REINSTATED;
        return change.laterTerms().stream()
                .filter(later -> timeline.getTerms().stream()
                        .filter(term -> term.getVersion() == later.termVersion())
                        .anyMatch(term ->
                                term.getChangeDays().stream().anyMatch(day -> term.isInForce(day) == expectedInForce)))
                .toList();
    }

    private @Nullable LocalDate findFirstDay(Policy.Status status) {
        Term term = timeline.getTerm(change);
        return timeline.listPeriods().stream()
                .filter(policy -> !policy.asOf().isBefore(change.effectiveDate())
                        && policy.status() == status
                        && policy.holder()
                                .name()
                                .equals(term.getCover(policy.asOf()).holder().name()))
                .map(Policy::asOf)
                .findFirst()
                .orElse(null);
    }
}
