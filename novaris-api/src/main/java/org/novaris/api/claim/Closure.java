package org.novaris.api.claim;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;

/** The outcome with which a claim was closed. */
public enum Closure {
    SETTLED,
    DENIED,
    WITHDRAWN,
    DUPLICATE,
    /** A value that a later release added; see {@link org.novaris.api.Enums}. */
    @JsonEnumDefaultValue
    UNKNOWN
}
