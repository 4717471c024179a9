package org.novaris.api.policy;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;

/** Determines which deductibles apply when one claim involves several coverages. */
public enum DeductibleBasis {
    /** Each coverage's own deductible applies. */
    PER_COVERAGE,
    /** Only the highest deductible applies, once. */
    HIGHEST_ONCE,
    /** A value that a later release added; see {@link org.novaris.api.Enums}. */
    @JsonEnumDefaultValue
    UNKNOWN
}
