package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.novaris.api.policy.PolicyChange;

/**
 * An endorsement, cancellation or reinstatement, with the term that it changes.
 *
 * @param termVersion the version that added the term
 */
record TermChange(PolicyChange change, int termVersion) {

    /** @param openings the issues and renewals, in the order of recording */
    static TermChange of(PolicyChange change, List<PolicyChange> openings) {
        if (change.termVersion() != null) {
            return new TermChange(change, change.termVersion());
        }
        // A change without termVersion predates overlapping terms, so it belongs to the first term with its date.
        PolicyChange opening = openings.stream()
                .filter(it -> Term.includesDay(requireNonNull(it.term()), change.effectiveDate()))
                .findFirst()
                .orElseThrow();
        return new TermChange(change, opening.version());
    }

    /**
     * A change that is stored without {@code termVersion} keeps the meaning with which it was recorded: a cancellation
     * lasts only until the next reinstatement, even an earlier recorded one, and a new name keeps the e-mail address.
     */
    boolean hasLegacyRules() {
        return change.termVersion() == null;
    }
}
