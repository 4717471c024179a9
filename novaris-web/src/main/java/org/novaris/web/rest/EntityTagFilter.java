package org.novaris.web.rest;

import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.ext.Provider;
import org.novaris.api.claim.Claim;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.Policy;
import org.novaris.platform.request.EntityTags;

/** Adds an {@code ETag} to each response that is a policy or a claim. A partner's view of a claim has no version. */
@Provider
public class EntityTagFilter implements ContainerResponseFilter {
    @Override
    public void filter(ContainerRequestContext request, ContainerResponseContext response) {
        Integer version = switch (response.getEntity()) {
            case Policy policy -> policy.version();
            case ChangeResult result -> result.calculateStoredVersion();
            case Claim claim -> claim.version();
            case null, default -> null;
        };
        if (version != null) {
            response.getHeaders().putSingle(HttpHeaders.ETAG, EntityTags.formatTag(version));
        }
    }
}
