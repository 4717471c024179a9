package org.novaris.web.rest;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.novaris.api.Page;
import org.novaris.api.policy.PolicyNumberCollision;
import org.novaris.policy.PolicyNumberCollisions;

/** This resource is outside {@code policies}, because any path segment there is parsed as a policy number. */
@Path("policy-number-collisions")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "PolicyNumberCollision")
@SecurityRequirement(name = "account", scopes = "underwriter")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
public class PolicyNumberCollisionResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    PolicyNumberCollisions collisions;

    @GET
    @Operation(
            operationId = "policynumbercollision.list",
            summary = "Lists the policies whose numbers are equal after normalization")
    public Page<PolicyNumberCollision> listCollisions(@BeanParam PageQuery page) {
        return collisions.listCollisions(currentRequest.getCaller(), page.toPaging());
    }
}
