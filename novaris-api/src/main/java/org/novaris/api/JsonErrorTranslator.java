package org.novaris.api;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.stream.Collectors;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Translates Jackson's exceptions to validation errors that name JSON fields and values instead of Java types. */
final class JsonErrorTranslator {
    private JsonErrorTranslator() {}

    static Refusal toRefusal(Exception exception) {
        if (exception instanceof DatabindException mapping && !mapping.getPath().isEmpty()) {
            return Refusal.ofInvalidField(getFieldPath(mapping), getErrorMessage(mapping));
        }
        if (exception instanceof StreamConstraintsException limit
                && limit.getOriginalMessage().startsWith("Token count")) {
            return Refusal.ofTooLarge("The JSON has more than 20,000 names, values and brackets."
                    + " A request may have at most 200 coverages or losses, or 1,000 ids.");
        }
        if (exception instanceof StreamConstraintsException) {
            return Refusal.ofMalformedRequest("The JSON is nested more than " + Json.MAX_DEPTH
                    + " levels deep, or holds an overlong name or number.");
        }
        if (exception instanceof StreamReadException syntax && syntax.getLocation() != null) {
            return Refusal.ofMalformedRequest("The request is not JSON at line %d, column %d: %s"
                    .formatted(
                            syntax.getLocation().getLineNr(),
                            syntax.getLocation().getColumnNr(),
                            syntax.getOriginalMessage()
                                    .replaceFirst("(?s) \\((start marker|for \\w+ starting) at.*", "")));
        }
        return Refusal.ofMalformedRequest("The request is not one JSON object in UTF-8.");
    }

    static String getErrorMessage(Exception exception) {
        if (exception instanceof UnrecognizedPropertyException unknown) {
            return "is not a known field; the fields here are "
                    + unknown.getKnownPropertyIds().stream()
                            .map(Object::toString)
                            .sorted()
                            .collect(Collectors.joining(", "));
        }
        if (exception instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return "must be " + describeExpectedValue(mismatch.getTargetType());
        }
        return exception.getCause() instanceof IllegalArgumentException cause && cause.getMessage() != null
                ? cause.getMessage()
                : "is not a valid value";
    }

    private static String describeExpectedValue(Class<?> type) {
        if (type.isEnum()) {
            return "one of "
                    + Enums.getKnownValues(type).stream().map(Object::toString).collect(Collectors.joining(", "));
        }
        if (type == BigDecimal.class) {
            return "an amount such as 1250.00";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "a whole number";
        }
        return Collection.class.isAssignableFrom(type) ? "a list" : "an object";
    }

    private static String getFieldPath(DatabindException exception) {
        return exception.getPath().stream()
                .map(reference -> reference.getPropertyName() == null
                        ? "[" + reference.getIndex() + "]"
                        : "." + reference.getPropertyName())
                .collect(Collectors.joining())
                .substring(1);
    }
}
