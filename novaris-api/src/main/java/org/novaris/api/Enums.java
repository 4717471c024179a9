package org.novaris.api;

import java.util.Arrays;
import java.util.List;

/**
 * Every enum in a response has the constant {@code UNKNOWN}, which {@link Json#readResponse} substitutes for a value
 * that a later release added. The server never sends, accepts or stores it.
 */
public final class Enums {
    private Enums() {}

    /** Returns the constants of the enum {@code type} except {@code UNKNOWN}. */
    public static <E> List<E> getKnownValues(Class<E> type) {
        return Arrays.stream(type.getEnumConstants())
                .filter(value -> !isUnknown(value))
                .toList();
    }

    public static boolean isUnknown(Object value) {
        return value instanceof Enum<?> constant && constant.name().equals("UNKNOWN");
    }
}
