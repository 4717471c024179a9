package org.novaris.web.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.claim.Claim;
import org.novaris.intake.SubmissionResult;
import org.novaris.intake.SubmissionService;
import org.novaris.platform.request.EntityTags;

/** The polling endpoint that the {@code Location} header of a 202 for a claim submission points to. */
@Path("submissions")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Submission")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
@SecurityRequirement(name = "account", scopes = "partner")
public class SubmissionResource {
    private record Accepted(String status, UUID submissionId) {}

    private record ClaimVersion(@Nullable Integer version) {}

    @Inject
    CurrentRequest currentRequest;

    @Inject
    SubmissionService submissions;

    @GET
    @Path("{submission}")
    @Operation(operationId = "submission.outcome", summary = "Reads a submission's outcome")
    @APIResponse(
            responseCode = "200",
            description = "The claim was registered.",
            content = @Content(schema = @Schema(implementation = Claim.class)))
    @APIResponse(responseCode = "202", ref = "Pending")
    @APIResponse(responseCode = "409", ref = "409")
    public Response getOutcome(@PathParam("submission") UUID id) {
        return buildResponse(submissions.getResult(currentRequest.getCaller(), id));
    }

    static Response buildResponse(SubmissionResult result) {
        if (result instanceof SubmissionResult.Registered claim) {
            // The entity is already serialized, so EntityTagFilter cannot see its version.
            Integer version = Json.readValue(claim.json(), ClaimVersion.class).version();
            return Response.status(claim.created() ? 201 : 200)
                    .header(HttpHeaders.ETAG, version == null ? null : EntityTags.formatTag(version))
                    .header(HttpHeaders.LOCATION, "/api/claims/" + claim.claimNumber())
                    .entity(claim.json().getBytes(UTF_8))
                    .type(MediaType.APPLICATION_JSON_TYPE)
                    .build();
        }
        UUID id = ((SubmissionResult.Pending) result).submissionId();
        return Response.accepted(new Accepted("PENDING", id))
                .header(HttpHeaders.LOCATION, "/api/submissions/" + id)
                .header(HttpHeaders.RETRY_AFTER, 1)
                .build();
    }
}
