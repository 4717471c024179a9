package org.novaris.web.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.novaris.api.Problem;
import org.novaris.api.ProblemType;
import org.novaris.common.account.LoginRateLimiter;
import org.novaris.web.security.AuthenticatedUser;
import org.novaris.web.security.CrossSiteRequests;
import org.novaris.web.security.SessionManager;
import org.novaris.web.security.SignInRateLimit;

/**
 * Requires authentication by Liberty. A security constraint in {@code web.xml} would return a 401 without a body. A
 * console session authenticates only GET requests, so that pages can link to documents, attachments and reports.
 */
@WebFilter(
        urlPatterns = {"/api/*", "/metrics", "/openapi/*"},
        asyncSupported = true)
public class ApiAuthenticationFilter extends HttpFilter {
    private final Map<String, Object> locks = new ConcurrentHashMap<>();

    @Inject
    LoginRateLimiter rateLimiter;

    @Inject
    SessionManager sessions;

    @Inject
    TransferLimitFilter transferLimits;

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (CrossSiteRequests.isCrossSite(request)) {
            ErrorPageServlet.writeProblem(
                    response, CrossSiteRequests.createRejection().problem());
            return;
        }
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        // Bearer tokens are not throttled: they cannot be guessed, and expired ones must not block other callers.
        String basic = authorization == null || authorization.startsWith("Bearer ") ? null : authorization;
        long retryAfterSeconds = basic != null && rateLimiter.hasFailures()
                ? rateLimiter.getRetryAfterSeconds(request.getRemoteAddr(), parseAccountName(basic))
                : 0;
        if (retryAfterSeconds > 0) {
            response.setHeader(HttpHeaders.RETRY_AFTER, Long.toString(retryAfterSeconds));
            ErrorPageServlet.writeProblem(
                    response,
                    new Problem(
                            ProblemType.TOO_MANY_FAILED_SIGN_INS,
                            SignInRateLimit.formatErrorMessage(retryAfterSeconds)));
        } else if ((authorization == null && request.getMethod().equals("GET") && sessions.resumeSession(request))
                || authenticateRequest(request, response, requireNonNullElse(authorization, ""))) {
            transferLimits.doFilter(request, response, chain);
        } else {
            if (basic != null) {
                rateLimiter.recordFailure(request.getRemoteAddr(), parseAccountName(basic));
            }
            ErrorPageServlet.writeProblem(response, ProblemMapper.createProblem(HttpServletResponse.SC_UNAUTHORIZED));
        }
    }

    /**
     * Serializes requests with the same {@code authorization}, so that only the first computes the password hash and
     * the others hit the authentication cache.
     */
    private boolean authenticateRequest(HttpServletRequest request, HttpServletResponse response, String authorization)
            throws IOException, ServletException {
        Object lock = locks.computeIfAbsent(authorization, _ -> new Object());
        try {
            synchronized (lock) {
                if (!request.authenticate(response)) {
                    return false;
                }
            }
        } finally {
            locks.remove(authorization, lock);
        }
        AuthenticatedUser.fromContainer(request).attachToRequest(request);
        return true;
    }

    /**
     * Returns the account name in a Basic {@code authorization} header, or an empty string if the header is malformed.
     */
    private static String parseAccountName(String authorization) {
        try {
            byte[] pair = Base64.getDecoder().decode(authorization.substring(authorization.indexOf(' ') + 1));
            return new String(pair, UTF_8).split(":", 2)[0];
        } catch (IllegalArgumentException _) {
            return "";
        }
    }
}
