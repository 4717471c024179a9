package org.novaris.api.policy;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.util.Locale;

/** The type of a policy change. */
public enum ChangeType {
    ISSUED,
    ENDORSED,
    CANCELLED,
    REINSTATED,
    RENEWED,
    /** A value that a later release added; see {@link org.novaris.api.Enums}. */
    @JsonEnumDefaultValue
    UNKNOWN;

    /** Returns the CloudEvents type, such as {@code policy.issued}. */
    public String getEventType() {
        return "policy." + name().toLowerCase(Locale.ROOT);
    }
}
