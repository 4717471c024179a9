package org.novaris.api;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/**
 * The identifier of a policy across all its terms. {@code equals} compares the exact string. The server matches numbers
 * by {@link #toKey}, and returns the string with which the policy was issued.
 */
public record PolicyNumber(@JsonValue String value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public PolicyNumber {
        value = value.strip();
    }

    /** Returns the normalized form in which a new policy with this number is stored. */
    public PolicyNumber normalize() {
        return new PolicyNumber(TextNormalizer.normalizeIdentifier(value));
    }

    /** Returns a lookup key that ignores letter case, Unicode form and outer whitespace. */
    public String toKey() {
        return TextNormalizer.foldCase(value);
    }

    @Override
    public String toString() {
        return value;
    }
}
