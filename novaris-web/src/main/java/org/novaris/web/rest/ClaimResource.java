package org.novaris.web.rest;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Verbatim;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimFilter;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Flag;
import org.novaris.api.event.HistoryItem;
import org.novaris.claims.ClaimQueryService;
import org.novaris.claims.search.ClaimSearch;
import org.novaris.intake.ClaimSubmissionClient;
import org.novaris.notification.mail.MailService;

@Path("claims")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Claim")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
@SecurityRequirement(name = "account", scopes = "partner")
public class ClaimResource {
    @Inject
    AsyncResponseExecutor responseExecutor;

    @Inject
    CurrentRequest currentRequest;

    @Inject
    ClaimSubmissionClient submissionClient;

    @Inject
    ClaimQueryService claims;

    @Inject
    ClaimSearch search;

    @Inject
    MailService mailService;

    @POST
    @Operation(operationId = "claim.submit", summary = "Submits a claim")
    @Parameter(name = "Prefer", ref = "Prefer")
    @APIResponse(
            responseCode = "201",
            description = "The claim was registered and assessed.",
            headers = @Header(name = "Location", ref = "Location"),
            content = @Content(schema = @Schema(implementation = Claim.class)))
    @APIResponse(
            responseCode = "200",
            description = "A claim with this `reference` and the same content exists.",
            content = @Content(schema = @Schema(implementation = Claim.class)))
    @APIResponse(responseCode = "202", ref = "Pending")
    public CompletionStage<Response> submitClaim(ClaimRequest request) {
        return submissionClient
                .submitClaim(currentRequest.getCaller(), request, currentRequest.getWaitTimeout())
                .handleAsync(
                        (result, failure) -> result == null
                                ? new ProblemMapper().toResponse(failure)
                                : SubmissionResource.buildResponse(result),
                        responseExecutor);
    }

    @GET
    @Operation(operationId = "claim.list", summary = "Searches claims")
    public Page<Claim> listClaims(
            @Parameter(description = "The sender's identifier of the claim.")
                    @QueryParam("reference")
                    @Verbatim
                    @Nullable
                    String reference,
            @Parameter(description = "The claim's policy number.") @QueryParam("policyNumber") @Nullable
                    PolicyNumber policyNumber,
            @Parameter(description = "The status to filter by.") @QueryParam("status") Claim.@Nullable Status status,
            @Parameter(description = "The outcome of the latest assessment.") @QueryParam("outcome")
                    Assessment.@Nullable Outcome outcome,
            @Parameter(description = "A flag that the claim has.") @QueryParam("flag") @Nullable Flag flag,
            @Parameter(description = "The account that the claim is assigned to.") @QueryParam("assignee") @Nullable
                    String assignee,
            @Parameter(description = "The earliest loss date.") @QueryParam("lossFrom") @Nullable LocalDate lossFrom,
            @Parameter(description = "The latest loss date.") @QueryParam("lossTo") @Nullable LocalDate lossTo,
            @Parameter(description = "Whether a deadline has passed.") @QueryParam("overdue") @Nullable Boolean overdue,
            @Parameter(description = "Whether a payment is pending approval.") @QueryParam("pendingApproval") @Nullable
                    Boolean pendingApproval,
            @Parameter(
                            description =
                                    "A claim number, or a substring of the reference, policy number, cause or description.")
                    @QueryParam("q")
                    @Nullable
                    String q,
            @BeanParam PageQuery page) {
        var filter = new ClaimFilter(
                reference,
                policyNumber,
                status,
                outcome,
                flag,
                assignee,
                lossFrom,
                lossTo,
                overdue,
                pendingApproval,
                q);
        return search.listClaims(currentRequest.getCaller(), filter, page.toPaging());
    }

    @GET
    @Path("{claim}")
    @Operation(operationId = "claim.get", summary = "Reads a claim")
    public Claim getClaim(@PathParam("claim") ClaimNumber number) {
        return claims.getClaim(currentRequest.getCaller(), number);
    }

    @GET
    @Path("{claim}/history")
    @Operation(operationId = "claim.history", summary = "Lists a claim's events")
    @SecurityRequirement(name = "account", scopes = "adjuster")
    @SecurityRequirement(name = "account", scopes = "supervisor")
    public Page<HistoryItem> listHistory(@PathParam("claim") ClaimNumber number, @BeanParam PageQuery page) {
        return mailService.addMailToHistory(claims.listHistory(currentRequest.getCaller(), number, page.toPaging()));
    }

    static Response buildCreatedResponse(Record result) {
        return Response.status(Response.Status.CREATED).entity(result).build();
    }
}
