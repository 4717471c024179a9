package org.novaris.web.rest;

import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;

/** Rejects OPTIONS. RESTEasy's default response is an exception of its own, which {@link ProblemMapper} maps to 500. */
@Provider
@PreMatching
public class OptionsMethodFilter implements ContainerRequestFilter {
    @Override
    public void filter(ContainerRequestContext request) {
        if (request.getMethod().equals(HttpMethod.OPTIONS)) {
            request.abortWith(ProblemMapper.buildResponse(
                    ProblemMapper.createProblem(Response.Status.METHOD_NOT_ALLOWED.getStatusCode())));
        }
    }
}
