package org.novaris.web.console.form;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;

/** Rejects a request in which a required query or form parameter is missing. */
public final class RequiredParameters {
    private RequiredParameters() {}

    public static <T> T requireValue(String name, @Nullable T value) {
        return Optional.ofNullable(value).orElseThrow(() -> Refusal.ofInvalidField(name, "is required"));
    }

    /** Returns the values of the selected checkboxes of a list, of which there must be at least one. */
    public static <T> List<T> requireSelection(List<T> values) {
        List<T> selection = values.stream().filter(Objects::nonNull).toList();
        if (selection.isEmpty()) {
            throw Refusal.ofMalformedRequest("Tick at least one row first.");
        }
        return selection;
    }
}
