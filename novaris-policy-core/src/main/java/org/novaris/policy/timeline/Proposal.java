package org.novaris.policy.timeline;

import java.util.List;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.PolicyChange;

/** A change that the rules allow, with the timeline before and after it. */
public record Proposal(Timeline before, Timeline after, PolicyChange change, List<String> notices) {

    /** Whether the request repeats an existing term, so that there is no change to store. */
    public boolean isRepeat() {
        return before.getVersion() == after.getVersion();
    }

    public ChangeResult toResult() {
        return new ChangeResult(
                after.getChangedPolicy(change), isRepeat() ? null : change.premiumChange(), isRepeat(), notices, null);
    }

    /** Returns the premium steps that the change adds, in every term that it affects. */
    public List<PremiumStep> calculatePremiumSteps() {
        return PremiumStep.subtractAll(after.listPremiumSteps(), before.listPremiumSteps());
    }
}
