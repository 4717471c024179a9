package org.novaris.platform.store;

import jakarta.persistence.AttributeConverter;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import tools.jackson.core.type.TypeReference;

/** Stores an immutable value as JSON text. */
public abstract class JsonColumn<T> implements AttributeConverter<T, String> {
    private final TypeReference<T> type;

    protected JsonColumn(TypeReference<T> type) {
        this.type = type;
    }

    @Override
    public @Nullable String convertToDatabaseColumn(@Nullable T value) {
        return value == null ? null : Json.writeValue(value);
    }

    @Override
    public @Nullable T convertToEntityAttribute(@Nullable String json) {
        return json == null ? null : Json.readValue(json, type);
    }
}
