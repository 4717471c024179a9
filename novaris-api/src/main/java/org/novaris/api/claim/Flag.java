package org.novaris.api.claim;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;

/** A condition of a claim that an adjuster should review. */
public enum Flag {
    /** Another claim has the same policy and loss date. */
    POSSIBLE_DUPLICATE,
    /** A change to the policy changed the assessment. */
    COVER_CHANGED,
    /** More indemnity has been paid on a coverage than is now payable. */
    PAID_OVER_PAYABLE,
    /** The claims of the term have been paid more on a coverage than its aggregate limit. */
    PAID_OVER_AGGREGATE,
    /** More has been recovered than paid. */
    RECOVERED_OVER_PAID,
    /** The notice date is before the loss date. */
    NOTICE_BEFORE_LOSS,
    /** A value that a later release added; see {@link org.novaris.api.Enums}. */
    @JsonEnumDefaultValue
    UNKNOWN
}
