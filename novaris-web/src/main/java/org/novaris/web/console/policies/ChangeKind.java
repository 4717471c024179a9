package org.novaris.web.console.policies;

import java.util.Locale;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.policy.Reinstatement;
import org.novaris.api.policy.Renewal;

/** The forms that change a policy, each with the request record that it is bound to. */
public enum ChangeKind {
    ISSUE(PolicyRequest.class),
    ENDORSE(Endorsement.class),
    CANCEL(Cancellation.class),
    REINSTATE(Reinstatement.class),
    RENEW(Renewal.class);

    final Class<? extends ChangeRequest> requestType;

    ChangeKind(Class<? extends ChangeRequest> requestType) {
        this.requestType = requestType;
    }

    public String getPath() {
        return "/policies/" + name().toLowerCase(Locale.ROOT);
    }
}
