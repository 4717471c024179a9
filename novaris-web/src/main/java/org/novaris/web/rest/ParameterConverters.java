package org.novaris.web.rest;

import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Refusal;
import org.novaris.api.Verbatim;

/** Parses path, query and form parameters by the same rules as body fields. An invalid path parameter is a 404. */
@Provider
public class ParameterConverters implements ParamConverterProvider {
    @Override
    public <T> @Nullable ParamConverter<T> getConverter(
            Class<T> type, Type generic, Annotation @Nullable [] annotations) {
        // annotations is null for a response header. RESTEasy converts each element of a list separately.
        if (annotations == null || type == List.class) {
            return null;
        }
        boolean isVerbatim = Stream.of(annotations).anyMatch(Verbatim.class::isInstance);
        return Stream.of(annotations)
                .<ParamConverter<T>>flatMap(annotation -> switch (annotation) {
                    case QueryParam query ->
                        Stream.of(createConverter(text -> parseValue(query.value(), text, type, isVerbatim)));
                    case FormParam field ->
                        Stream.of(createConverter(text -> parseValue(field.value(), text, type, isVerbatim)));
                    case PathParam path ->
                        Stream.of(createConverter(text -> parsePathParameter(path.value(), text, type)));
                    default -> Stream.empty();
                })
                .findFirst()
                .orElse(null);
    }

    private static <T> @Nullable T parseValue(String name, String text, Class<T> type, boolean isVerbatim) {
        T value = text.isBlank() && !type.isPrimitive() ? null : Json.readParameter(name, text, type);
        return isVerbatim && value != null ? type.cast(text.strip()) : value;
    }

    private static <T> T parsePathParameter(String name, String text, Class<T> type) {
        try {
            return Optional.ofNullable(Json.readParameter(name, text, type))
                    .orElseThrow(() -> Refusal.ofInvalidField(name, "is blank"));
        } catch (Refusal invalid) {
            throw Refusal.ofNotFound(name + " " + text);
        }
    }

    private static <T> ParamConverter<T> createConverter(Function<String, @Nullable T> parser) {
        return new ParamConverter<>() {
            @Override
            public @Nullable T fromString(@Nullable String text) {
                try {
                    return text == null ? null : parser.apply(text);
                } catch (Refusal refusal) {
                    // Jakarta REST maps any other exception from a converter to a 404 without a body.
                    throw new WebApplicationException(ProblemMapper.buildResponse(refusal.problem()));
                }
            }

            @Override
            public String toString(T value) {
                return String.valueOf(value);
            }
        };
    }
}
