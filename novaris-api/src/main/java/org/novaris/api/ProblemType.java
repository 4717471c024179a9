package org.novaris.api;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * The machine-readable cause of a {@link Problem}. The URI is derived from the constant's name, so a constant must not
 * be renamed. {@code docs/api.md} documents when each one occurs.
 */
public enum ProblemType {
    MALFORMED_REQUEST(400, "Unreadable request"),
    UNAUTHENTICATED(401, "Unauthorized"),

    FORBIDDEN(403, "Not allowed"),
    SELF_APPROVAL(403, "Not allowed"),
    NOT_AUTHOR(403, "Not allowed"),
    CROSS_SITE_REQUEST(403, "Not allowed"),
    SESSION_EXPIRED(403, "Not allowed"),

    NOT_FOUND(404, "Not found"),
    METHOD_NOT_ALLOWED(405, "Method Not Allowed"),
    NOT_ACCEPTABLE(406, "Not Acceptable"),

    TERM_OVERLAP(409, "Conflict"),
    POLICY_CANCELLED(409, "Conflict"),
    POLICY_IN_FORCE(409, "Conflict"),
    POLICY_NUMBER_AMBIGUOUS(409, "Conflict"),

    REFERENCE_IN_USE(409, "Reference already used"),
    CLAIM_CLOSED(409, "Conflict"),
    CLAIM_OPEN(409, "Conflict"),
    PAYMENT_PENDING(409, "Conflict"),

    POLICY_UNMATCHED(409, "Conflict"),
    CURRENCY_MISMATCH(409, "Conflict"),
    PAYABLE_EXCEEDED(409, "Past a limit"),
    AGGREGATE_EXCEEDED(409, "Past a limit"),
    HISTORY_LIMIT_REACHED(409, "Past a limit"),
    WRONG_ENTRY_STATUS(409, "Conflict"),
    ENTRY_NOT_VOIDABLE(409, "Conflict"),

    IMPORT_INTERRUPTED(409, "Conflict"),
    NO_MAIL_SERVER(409, "Conflict"),
    WRONG_MAIL_STATUS(409, "Conflict"),
    DEAD_LETTER_NOT_REPLAYABLE(409, "Conflict"),
    SUBSCRIBER_NOT_PAUSABLE(409, "Conflict"),

    PRECONDITION_FAILED(412, "Precondition failed"),
    TOO_LARGE(413, "Too large"),
    UNSUPPORTED_MEDIA_TYPE(415, "Unsupported media type"),

    INVALID_REQUEST(422, "Invalid request"),
    IDEMPOTENCY_KEY_REUSED(422, "Invalid request"),
    IMPORT_OPTION_REQUIRED(422, "The file needs an option"),

    TOO_MANY_FAILED_SIGN_INS(429, "Too many requests"),

    INTERNAL_ERROR(500, "Internal Server Error"),
    SUBMISSION_FAILED(500, "Not registered"),

    UNAVAILABLE(503, "Temporarily unavailable"),
    DATABASE_UNAVAILABLE(503, "Temporarily unavailable"),
    BROKER_UNAVAILABLE(503, "Temporarily unavailable"),
    BACKLOG_FULL(503, "Temporarily unavailable"),

    /** A type that this version does not know. {@link Problem#status} still applies. */
    @JsonEnumDefaultValue
    UNKNOWN(500, "Unknown problem");

    private final int status;
    private final String title;

    ProblemType(int status, String title) {
        this.status = status;
        this.title = title;
    }

    /** Returns the type of a failure of which only the HTTP status is known, such as the container's or a proxy's. */
    public static ProblemType ofStatus(int status) {
        return switch (status) {
            case 401 -> UNAUTHENTICATED;
            case 403 -> FORBIDDEN;
            case 404 -> NOT_FOUND;
            case 405 -> METHOD_NOT_ALLOWED;
            case 406 -> NOT_ACCEPTABLE;
            case 409, 429 -> UNKNOWN;
            case 412 -> PRECONDITION_FAILED;
            case 413 -> TOO_LARGE;
            case 415 -> UNSUPPORTED_MEDIA_TYPE;
            case 422 -> INVALID_REQUEST;
            case 502, 503, 504 -> UNAVAILABLE;
            default -> status < 500 ? MALFORMED_REQUEST : INTERNAL_ERROR;
        };
    }

    /** Returns a URI such as {@code urn:novaris:problem:claim-closed}. */
    @JsonValue
    public String getUri() {
        return this == UNKNOWN
                ? "about:blank"
                : "urn:novaris:problem:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    int getStatus() {
        return status;
    }

    String getTitle() {
        return title;
    }
}
