package org.novaris.web.console.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Problem;
import org.novaris.api.Problem.FieldError;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.platform.request.IdempotencyKey;

/** The query parameters and form fields of the current request. A blank field counts as missing. */
@RequestScoped
public class FormFields {
    private final Map<String, String[]> fields = new TreeMap<>();
    private final FormBinder binder = new FormBinder();

    @Inject
    HttpServletRequest request;

    /** Reads the request body. Until this method is called, the form has no fields. */
    public void readFields() {
        try {
            fields.putAll(request.getParameterMap());
        } catch (IllegalStateException e) {
            // Liberty reports invalid percent-encoding without a cause, and an I/O failure with one.
            throw e.getCause() == null ? Refusal.ofMalformedRequest("The address or the form is malformed.") : e;
        }
    }

    /** Returns the field {@code name} without normalization, or an empty string if it is missing. */
    public String getText(String name) {
        return fields.containsKey(name) ? fields.get(name)[0] : "";
    }

    /** Returns a mutable map of the fields that are not blank. */
    public Map<String, String> getNonBlankFields() {
        return fields.keySet().stream()
                .filter(name -> !getText(name).isBlank())
                .collect(Collectors.toMap(name -> name, this::getText, (first, _) -> first, TreeMap::new));
    }

    /** Parses a field whose name is computed or whose form is multipart. Returns null if the field is blank. */
    public <T> @Nullable T parseField(String name, Class<T> type) {
        return getText(name).isBlank() ? null : Json.readParameter(name, getText(name), type);
    }

    /** Binds the fields that name components of {@code recordType}, with the input rules of the REST API. */
    public <T> T bindTo(Class<T> recordType) {
        return binder.bindFields(getNonBlankFields(), recordType);
    }

    /** Returns the part {@code file} of a multipart form. The container deletes it when the request ends. */
    public Part getFile() throws IOException {
        try {
            return Optional.ofNullable(request.getPart("file"))
                    .filter(part ->
                            !requireNonNullElse(part.getSubmittedFileName(), "").isEmpty())
                    .orElseThrow(() -> Refusal.ofInvalidField("file", "is required"));
        } catch (ServletException _) {
            throw Refusal.ofMalformedRequest("The multipart form is malformed.");
        }
    }

    /** Returns the hidden field {@code key} plus {@code suffix} as an idempotency key, or null without that field. */
    public @Nullable IdempotencyKey getIdempotencyKey(String suffix) {
        String key = getText("key");
        return key.isEmpty()
                ? null
                : IdempotencyKey.of(
                        key + suffix,
                        request.getRequestURI(),
                        Json.writeValue(fields).getBytes(UTF_8));
    }

    /** Returns {@code problem} with the field names of the form in place of those of the API request. */
    public Problem mapToFormFields(Problem problem) {
        if (problem.type() == ProblemType.IDEMPOTENCY_KEY_REUSED) {
            return new Problem(
                    problem.type(),
                    "This form has already been sent with other content. Reload the page to see what was stored.");
        }
        return problem.withErrors(problem.errors().stream()
                .map(error -> new FieldError(binder.getFormFieldName(error.field()), error.message()))
                .toList());
    }
}
