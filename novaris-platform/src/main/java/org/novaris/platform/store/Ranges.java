package org.novaris.platform.store;

import java.time.Instant;
import java.util.List;
import org.hibernate.query.range.Range;
import org.jspecify.annotations.Nullable;

/** Creates the optional filters of repository methods. A null argument gives a range that matches every row. */
public final class Ranges {
    private Ranges() {}

    public static <T> Range<T> ofValue(Class<T> type, @Nullable T value) {
        return value == null ? Range.full(type) : Range.singleValue(value);
    }

    public static <T> Range<T> ofValues(Class<T> type, @Nullable List<T> values) {
        return values == null ? Range.full(type) : values.isEmpty() ? Range.empty(type) : Range.valueList(values);
    }

    public static Range<Instant> ofMaximum(@Nullable Instant maximum) {
        return maximum == null ? Range.full(Instant.class) : Range.lessThanOrEqualTo(maximum);
    }
}
