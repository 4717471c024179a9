package org.novaris.web.rest;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Collections;
import org.novaris.api.Refusal;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.IdempotencyKey;
import org.novaris.web.security.AuthenticatedUser;

/** Extracts the caller, the idempotency key and the wait timeout from the current HTTP request. */
@ApplicationScoped
public class CurrentRequest {
    private static final String BODY_ATTRIBUTE = CurrentRequest.class.getName() + ".body";

    @Inject
    HttpServletRequest request;

    /** Returns the authenticated account, with the request's idempotency key if it has one. */
    public Caller getCaller() {
        return getCaller(request.getAttribute(BODY_ATTRIBUTE) instanceof byte[] body ? body : new byte[0]);
    }

    /**
     * Returns the caller of a request whose body is not JSON. {@code content} is hashed into the idempotency
     * fingerprint.
     */
    Caller getCaller(byte[] content) {
        String key = request.getHeader(IdempotencyKey.HEADER);
        return AuthenticatedUser.createCaller(
                request, key == null ? null : IdempotencyKey.of(key.strip(), getRequestTarget(), content));
    }

    /**
     * Rejects the request if its {@code Content-Length} exceeds {@code megabytes}. The reader must also enforce the
     * limit, because a chunked body has no length.
     */
    void checkContentLength(int megabytes) {
        if (request.getContentLengthLong() > (long) megabytes << 20) {
            throw Refusal.ofTooLarge("This request may have at most " + megabytes + " MB.");
        }
    }

    void cacheBody(byte[] body) {
        request.setAttribute(BODY_ATTRIBUTE, body);
    }

    /** Returns how long to wait for a result before responding with 202, according to the {@code Prefer} header. */
    Duration getWaitTimeout() {
        return PreferHeader.parseWaitTimeout(String.join(",", Collections.list(request.getHeaders("Prefer"))));
    }

    private String getRequestTarget() {
        return request.getMethod() + " " + request.getRequestURI() + "?"
                + requireNonNullElse(request.getQueryString(), "");
    }
}
