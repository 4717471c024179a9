package org.novaris.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The problem details (RFC 9457) of a rejected request.
 *
 * @param type the machine-readable cause; {@code title} and {@code detail} are human-readable
 * @param errors the invalid fields
 * @param available the amount that can still be paid, if a payment exceeded a limit
 * @param claimNumber the claim that already has the submitted reference
 */
@Schema(name = "Problem")
public record Problem(
        ProblemType type,
        int status,
        String title,
        String detail,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<FieldError> errors,
        @Nullable BigDecimal available,
        @Nullable ClaimNumber claimNumber) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public Problem {
        // Problems that release 0.1.0 stored or sent have no type.
        type = requireNonNullElse(
                type, claimNumber == null ? ProblemType.ofStatus(status) : ProblemType.REFERENCE_IN_USE);
        errors = requireNonNullElse(errors, List.of());
    }

    public Problem(ProblemType type, String detail) {
        this(type, type.getStatus(), type.getTitle(), detail, List.of(), null, null);
    }

    /** Creates the problem of a failure of which only the HTTP status is known. */
    public Problem(int status, String title, String detail) {
        this(ProblemType.ofStatus(status), status, title, detail, List.of(), null, null);
    }

    public Problem withDetail(String newDetail) {
        return new Problem(type, status, title, newDetail, errors, available, claimNumber);
    }

    public Problem withErrors(List<FieldError> newErrors) {
        return new Problem(type, status, title, detail, newErrors, available, claimNumber);
    }

    Problem withAvailable(BigDecimal amount) {
        return new Problem(type, status, title, detail, errors, amount, claimNumber);
    }

    Problem withClaimNumber(ClaimNumber number) {
        return new Problem(type, status, title, detail, errors, available, number);
    }

    /** A validation error. {@code field} is a path such as {@code losses[0].amount}. */
    @Schema(name = "Problem.FieldError")
    public record FieldError(String field, String message) {}
}
