package org.novaris.api;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An insurer-defined code for a product, coverage or cause. {@code value} is normalized and in upper case. */
public record Code(@JsonValue String value) implements Comparable<Code> {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Code {
        value = TextNormalizer.normalizeIdentifier(value.toUpperCase(Locale.ROOT));
    }

    @Override
    public int compareTo(Code other) {
        return value.compareTo(other.value);
    }

    @Override
    public String toString() {
        return value;
    }
}
