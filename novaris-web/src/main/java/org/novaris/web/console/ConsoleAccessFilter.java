package org.novaris.web.console;

import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.ext.Provider;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.Urls;
import org.novaris.web.security.CrossSiteRequests;

/** Rejects cross-site forms, and requires a signed-in account for every controller except {@link SignInController}. */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHENTICATION)
public class ConsoleAccessFilter implements ContainerRequestFilter {
    @Context
    ResourceInfo resource;

    @Inject
    HttpServletRequest servletRequest;

    @Inject
    ConsoleRequest request;

    @Inject
    Redirects redirects;

    @Override
    public void filter(ContainerRequestContext context) {
        if (request.isPost() && CrossSiteRequests.isCrossSite(servletRequest)) {
            throw CrossSiteRequests.createRejection();
        }
        if (request.isSignedIn() || resource.getResourceClass() == SignInController.class) {
            return;
        }
        if (request.isPost()) {
            throw new Refusal(
                    ProblemType.SESSION_EXPIRED,
                    "You have been signed out. Sign in in another tab, then send this again.");
        }
        String url = request.getUrl();
        context.abortWith(
                redirects.redirectTo(Urls.buildUrl(SignInController.PATH, "next", url.equals("/") ? null : url)));
    }
}
