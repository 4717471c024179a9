package org.novaris.web.openapi;

import static java.util.Objects.requireNonNull;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.validation.constraints.NotNull;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;
import org.jspecify.annotations.Nullable;

/** Derives the required and nullable properties of the records from JSpecify and Jackson, which SmallRye ignores. */
final class RecordSchemas {
    private static final String SCHEMA_ANNOTATION = "org.eclipse.microprofile.openapi.annotations.media.Schema";

    private RecordSchemas() {}

    static void applyNullability(IndexView index, Components components) {
        for (ClassInfo type : index.getKnownClasses()) {
            Schema schema = components.getSchemas().get(getSchemaName(type));
            if (schema != null
                    && type.isRecord()
                    && type.name().toString().matches("org\\.novaris\\.(api|web\\.rest)\\..*")) {
                applyNullability(loadClass(type), schema);
            }
        }
    }

    /** Marks the fields that are always serialized as required. In a request record, SmallRye reads {@code @NotNull}. */
    static void applyNullability(Class<?> type, Schema schema) {
        List<Field> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
        if (schema.getProperties() == null
                || fields.stream().anyMatch(field -> field.isAnnotationPresent(NotNull.class))) {
            return;
        }
        JsonInclude include = type.getAnnotation(JsonInclude.class);
        boolean serializesNulls = include != null && include.value() == JsonInclude.Include.ALWAYS;
        for (Field field : fields) {
            boolean nullable = field.getAnnotatedType().isAnnotationPresent(Nullable.class);
            if (field.isAnnotationPresent(JsonUnwrapped.class)) {
                applyNullability(field.getType(), schema);
            } else if (serializesNulls || !(nullable || field.isAnnotationPresent(JsonInclude.class))) {
                schema.addRequired(field.getName());
            }
            if (serializesNulls && nullable) {
                schema.addProperty(
                        field.getName(),
                        allowNull(requireNonNull(schema.getProperties().get(field.getName()))));
            }
        }
    }

    private static String getSchemaName(ClassInfo type) {
        AnnotationInstance annotation = type.declaredAnnotation(SCHEMA_ANNOTATION);
        return annotation == null ? type.simpleName() : annotation.value("name").asString();
    }

    private static Schema allowNull(Schema property) {
        return property.getRef() == null
                ? property.addType(SchemaType.NULL)
                : createSchema()
                        .addAnyOf(createSchema().addType(SchemaType.NULL))
                        .addAnyOf(property);
    }

    private static Class<?> loadClass(ClassInfo type) {
        try {
            return Class.forName(type.name().toString());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
