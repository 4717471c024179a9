package org.novaris.web.security;

import jakarta.servlet.http.HttpServletRequest;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;

/** Detects a cross-site request from {@code Sec-Fetch-Site} and {@code Origin}, which a script cannot set or remove. */
public final class CrossSiteRequests {
    private CrossSiteRequests() {}

    public static boolean isCrossSite(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        // A browser without Sec-Fetch-Site sends Origin with every state-changing request.
        String origin = request.getHeader("Origin");
        return origin != null && !origin.endsWith("://" + request.getHeader("Host"));
    }

    public static Refusal createRejection() {
        return new Refusal(ProblemType.CROSS_SITE_REQUEST, "This request came from a page of another site.");
    }
}
