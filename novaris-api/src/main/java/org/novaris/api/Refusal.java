package org.novaris.api;

import java.util.List;
import java.util.stream.Collectors;
import org.novaris.api.Problem.FieldError;

/** Signals that a request was rejected, for a cause that the client can act on. A rejected request persists nothing. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int UNAVAILABLE = 503;

    private final transient Problem problem;

    public Refusal(Problem problem) {
        super(problem.detail(), null, false, false);
        this.problem = problem;
    }

    public Refusal(ProblemType type, String detail) {
        this(new Problem(type, detail));
    }

    public static Refusal ofMalformedRequest(String detail) {
        return new Refusal(ProblemType.MALFORMED_REQUEST, detail);
    }

    public static Refusal ofForbidden(String detail) {
        return new Refusal(ProblemType.FORBIDDEN, detail);
    }

    public static Refusal ofNotFound(String resourceName) {
        return new Refusal(ProblemType.NOT_FOUND, "There is no " + resourceName + ".");
    }

    public static Refusal ofReferenceInUse(String detail, ClaimNumber claimNumber) {
        return new Refusal(new Problem(ProblemType.REFERENCE_IN_USE, detail).withClaimNumber(claimNumber));
    }

    public static Refusal ofExceededLimit(ProblemType limitType, String detail, Money available) {
        return new Refusal(new Problem(limitType, detail).withAvailable(available.amount()));
    }

    public static Refusal ofFailedPrecondition(String detail) {
        return new Refusal(ProblemType.PRECONDITION_FAILED, detail);
    }

    public static Refusal ofTooLarge(String detail) {
        return new Refusal(ProblemType.TOO_LARGE, detail);
    }

    public static Refusal ofInvalidField(String field, String message) {
        return ofInvalidFields(List.of(new FieldError(field, message)));
    }

    public static Refusal ofInvalidFields(List<FieldError> errors) {
        String detail = errors.stream()
                .map(error -> error.field() + " " + error.message())
                .collect(Collectors.joining("; ", "", "."));
        return new Refusal(new Problem(ProblemType.INVALID_REQUEST, detail).withErrors(errors));
    }

    /** Creates a transient error (503): a retry of the same request may succeed. */
    public static Refusal ofUnavailable(String detail) {
        return new Refusal(ProblemType.UNAVAILABLE, detail);
    }

    public boolean isTemporary() {
        return problem.status() == UNAVAILABLE;
    }

    /** Returns whether the policy or claim has changed since the version that the request expected. */
    public boolean isStale() {
        return problem.type() == ProblemType.PRECONDITION_FAILED;
    }

    public Problem problem() {
        return problem;
    }
}
