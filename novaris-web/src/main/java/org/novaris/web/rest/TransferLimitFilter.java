package org.novaris.web.rest;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import org.novaris.api.Refusal;
import org.novaris.web.transfer.TransferLimits;
import org.novaris.web.transfer.TransferLimits.Kind;

/**
 * Applies the {@link TransferLimits} to downloads and uploads. {@link ApiAuthenticationFilter} calls it, because it needs the account.
 * A JSON body needs a permit only while {@link JsonBodyProvider} reads it.
 */
@ApplicationScoped
class TransferLimitFilter {
    @Inject
    TransferLimits limits;

    void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        boolean download = request.getMethod().equals("GET");
        if (!download && !isUpload(request)) {
            chain.doFilter(request, response);
            return;
        }
        try (var _ = limits.acquirePermit(request, download ? Kind.DOWNLOAD : Kind.UPLOAD)) {
            chain.doFilter(request, response);
        } catch (Refusal refusal) {
            ErrorPageServlet.writeProblem(response, refusal.problem());
        }
    }

    /**
     * Returns whether the request body is a file. That of an import always is, regardless of its {@code Content-Type}.
     */
    private static boolean isUpload(HttpServletRequest request) {
        return requireNonNullElse(request.getPathInfo(), "").startsWith("/imports")
                || !requireNonNullElse(request.getContentType(), MediaType.APPLICATION_JSON)
                        .startsWith(MediaType.APPLICATION_JSON);
    }
}
