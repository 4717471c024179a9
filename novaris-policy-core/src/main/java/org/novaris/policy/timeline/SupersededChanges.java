package org.novaris.policy.timeline;

import java.time.LocalDate;
import java.util.Optional;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;

/** Decides whether later changes have reversed what a change did on its effective date. */
public final class SupersededChanges {
    private SupersededChanges() {}

    /**
     * Returns the reason why the letter and the document of {@code change} are outdated, or empty if they are not.
     * @param result the policy on the effective date of {@code change}, at that change's version
     */
    public static Optional<String> findReason(Timeline timeline, PolicyChange change, Policy result) {
        LocalDate day = change.effectiveDate();
        Term term = timeline.getTerm(change);
        boolean wasInForce = result.status() != Policy.Status.CANCELLED;
        if (wasInForce && !term.isInForce(day)) {
            return Optional.of("The term has since been cancelled for " + day + ".");
        }
        if (change.type() == ChangeType.CANCELLED && term.isInForce(day)) {
            return Optional.of("The term has since been reinstated for " + day + ".");
        }
        if (change.type() == ChangeType.ENDORSED
                && !term.getCover(day).listCoverages().equals(result.coverages())) {
            return term.getChanges().stream()
                    .filter(later -> later.type() == ChangeType.ENDORSED
                            && later.version() > change.version()
                            && later.effectiveDate().equals(day))
                    .findFirst()
                    .map(later -> "Version " + later.version() + " has since changed the cover from " + day + ".");
        }
        return Optional.empty();
    }
}
