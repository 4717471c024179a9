package org.novaris.web.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URLEncoder;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.policy.Reinstatement;
import org.novaris.api.policy.Renewal;
import org.novaris.claims.reassessment.ReassessmentService;
import org.novaris.policy.PolicyService;

/** The operations that issue and change a policy. Each supports a dry run. */
@Path("policies")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Underwriting")
@SecurityRequirement(name = "account", scopes = "underwriter")
@APIResponse(
        responseCode = "201",
        description = "The change was applied.",
        headers = @Header(name = "Location", ref = "Location"),
        content = @Content(schema = @Schema(implementation = ChangeResult.class)))
@APIResponse(
        responseCode = "200",
        description = "A dry run, or a repeated issue or renewal that changed nothing.",
        content = @Content(schema = @Schema(implementation = ChangeResult.class)))
public class UnderwritingResource {
    private static final String DRY_RUN = "Validates the change and returns its result with 200, but persists nothing.";

    @Inject
    CurrentRequest currentRequest;

    @Inject
    PolicyService policies;

    @Inject
    ReassessmentService reassessments;

    @POST
    @Operation(operationId = "underwriting.issue", summary = "Issues a policy")
    public Response issuePolicy(
            @Parameter(description = DRY_RUN) @QueryParam("dryRun") boolean dryRun, PolicyRequest request) {
        return applyChange(request.policyNumber(), dryRun, request);
    }

    @POST
    @Path("{policy}/endorsements")
    @Operation(operationId = "underwriting.endorse", summary = "Endorses a policy")
    @Parameter(ref = "Required-Idempotency-Key")
    public Response endorsePolicy(
            @PathParam("policy") PolicyNumber number,
            @Parameter(description = DRY_RUN) @QueryParam("dryRun") boolean dryRun,
            Endorsement request) {
        return applyChange(number, dryRun, request);
    }

    @POST
    @Path("{policy}/cancellations")
    @Operation(operationId = "underwriting.cancel", summary = "Cancels a policy")
    public Response cancelPolicy(
            @PathParam("policy") PolicyNumber number,
            @Parameter(description = DRY_RUN) @QueryParam("dryRun") boolean dryRun,
            Cancellation request) {
        return applyChange(number, dryRun, request);
    }

    @POST
    @Path("{policy}/reinstatements")
    @Operation(operationId = "underwriting.reinstate", summary = "Reinstates a cancelled policy")
    public Response reinstatePolicy(
            @PathParam("policy") PolicyNumber number,
            @Parameter(description = DRY_RUN) @QueryParam("dryRun") boolean dryRun,
            Reinstatement request) {
        return applyChange(number, dryRun, request);
    }

    @POST
    @Path("{policy}/renewals")
    @Operation(
            operationId = "underwriting.renew",
            summary = "Renews a policy",
            description = "Without `expirationDate`, it requires an `Idempotency-Key`.")
    public Response renewPolicy(
            @PathParam("policy") PolicyNumber number,
            @Parameter(description = DRY_RUN) @QueryParam("dryRun") boolean dryRun,
            Renewal request) {
        return applyChange(number, dryRun, request);
    }

    private Response applyChange(@Nullable PolicyNumber number, boolean dryRun, ChangeRequest request) {
        if (dryRun) {
            return Response.ok(reassessments.previewPolicyChange(currentRequest.getCaller(), number, request))
                    .build();
        }
        ChangeResult result = policies.applyChange(currentRequest.getCaller(), number, request);
        String segment =
                URLEncoder.encode(result.policy().policyNumber().value(), UTF_8).replace("+", "%20");
        return Response.status(result.repeat() ? 200 : 201)
                .header(HttpHeaders.LOCATION, "/api/policies/" + segment)
                .entity(result)
                .build();
    }
}
