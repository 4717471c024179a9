package org.novaris.web.console;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.ext.Provider;
import org.novaris.web.security.SessionManager;

/** Authenticates the request from its session before matching, so that a 404 page has the account's navigation. */
@Provider
@PreMatching
@ApplicationScoped
public class SessionResumeFilter implements ContainerRequestFilter {
    @Inject
    HttpServletRequest request;

    @Inject
    SessionManager sessions;

    @Override
    public void filter(ContainerRequestContext context) {
        sessions.resumeSession(request);
    }
}
