package org.novaris.web.rest;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.platform.trace.RequestId;

/**
 * Maps every exception to {@code application/problem+json}. An unexpected exception is logged, and its details are not
 * sent to the client.
 */
@Provider
public class ProblemMapper implements ExceptionMapper<Throwable> {
    private static final Logger LOG = Logger.getLogger(ProblemMapper.class.getName());
    static final int RETRY_AFTER_SECONDS = 5;

    @Override
    public Response toResponse(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return toResponse(failure.getCause());
        }
        if (failure instanceof Refusal refusal) {
            return buildResponse(refusal.problem());
        }
        if (failure instanceof WebApplicationException web) {
            Problem problem = createProblem(web.getResponse().getStatus());
            return Response.fromResponse(web.getResponse())
                    .type(Problem.MEDIA_TYPE)
                    .entity(problem)
                    .build();
        }
        if (failure instanceof RejectedExecutionException) {
            return buildResponse(Refusal.ofUnavailable("The server is stopping. Send the same request again later.")
                    .problem());
        }
        if (isFullDisk(failure)) {
            return buildResponse(
                    Refusal.ofUnavailable("The server's disk has no space for the file. Send it again later.")
                            .problem());
        }
        if (failure instanceof IOException) {
            return buildResponse(Refusal.ofMalformedRequest("The request is truncated or malformed.")
                    .problem());
        }
        LOG.log(Level.SEVERE, "Request " + RequestId.getCurrent() + " failed.", failure);
        return buildResponse(createProblem(500));
    }

    /** Detects ENOSPC by its message, because Java has no exception type for it. */
    private static boolean isFullDisk(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .anyMatch(cause ->
                        cause instanceof IOException && cause.toString().contains("No space left on device"));
    }

    static Response buildResponse(Problem problem) {
        return Response.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .header(HttpHeaders.RETRY_AFTER, problem.status() == 503 ? RETRY_AFTER_SECONDS : null)
                .entity(problem)
                .build();
    }

    /**
     * Returns the problem for a request that the container rejected with {@code status} before it reached a resource.
     */
    static Problem createProblem(int status) {
        Response.Status known = requireNonNullElse(Response.Status.fromStatusCode(status), Response.Status.BAD_REQUEST);
        String detail = switch (known) {
            case UNAUTHORIZED -> "Send an account's name and password by HTTP Basic.";
            case FORBIDDEN -> "This account has no role.";
            case NOT_FOUND -> "No resource exists at this path.";
            case METHOD_NOT_ALLOWED -> "This resource does not support the request's HTTP method.";
            case NOT_ACCEPTABLE -> "The Accept header excludes every media type that this resource produces.";
            case UNSUPPORTED_MEDIA_TYPE -> "This resource does not accept the request's Content-Type.";
            case INTERNAL_SERVER_ERROR -> "The server failed. Its log has the cause.";
            default -> "The request cannot be read.";
        };
        return new Problem(status, known.getReasonPhrase(), detail);
    }
}
