package org.novaris.claims;

import java.util.Locale;
import java.util.stream.Stream;

/** The types of claim events. Every event is published, and a claim's events form its history. */
public enum ClaimEvent {
    REGISTERED,
    AMENDED,
    REASSESSED,
    /** An amendment or a new term gave an open claim its first or a different policyholder, who is notified. */
    MATCHED,
    FLAGGED,
    UNFLAGGED,
    ASSIGNED,
    NOTED,
    ATTACHED,
    RESERVED,
    PAYMENT_REQUESTED,
    PAYMENT_REJECTED,
    PAYMENT_WITHDRAWN,
    /** An indemnity payment was posted. The customer is notified. */
    PAID,
    EXPENSE_PAID,
    RECOVERED,
    VOIDED,
    CLOSED,
    REOPENED,
    /** An upgrade recalculated the balances, the totals or the decision deadline. */
    CORRECTED;

    private final String type = "claim." + name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** Returns the CloudEvents type, such as {@code claim.payment-requested}. */
    public String getType() {
        return type;
    }

    static boolean isAssessmentType(String type) {
        return Stream.of(REGISTERED, AMENDED, REASSESSED).anyMatch(event -> event.type.equals(type));
    }
}
