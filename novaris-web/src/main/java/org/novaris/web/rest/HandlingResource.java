package org.novaris.web.rest;

import static org.novaris.web.rest.ClaimResource.buildCreatedResponse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.claim.Amendment;
import org.novaris.api.claim.Assignment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClosureRequest;
import org.novaris.api.claim.Decision;
import org.novaris.api.claim.Flag;
import org.novaris.api.claim.Note;
import org.novaris.api.claim.NoteRequest;
import org.novaris.claims.ClaimQueryService;
import org.novaris.claims.handling.ClaimHandlingService;

/** The claim handling operations that do not affect the ledger. */
@Path("claims")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Handling")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
public class HandlingResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    ClaimQueryService claims;

    @Inject
    ClaimHandlingService handling;

    @POST
    @Path("{claim}/amendments")
    @Operation(operationId = "handling.amend", summary = "Amends and reassesses a claim")
    @APIResponseSchema(responseCode = "201", value = Claim.class)
    public Response amendClaim(@PathParam("claim") ClaimNumber number, Amendment amendment) {
        return buildCreatedResponse(handling.amendClaim(currentRequest.getCaller(), number, amendment));
    }

    @POST
    @Path("{claim}/assignment")
    @Operation(operationId = "handling.assign", summary = "Assigns a claim to an adjuster")
    @APIResponseSchema(responseCode = "201", value = Claim.class)
    public Response assignClaim(@PathParam("claim") ClaimNumber number, Assignment assignment) {
        return buildCreatedResponse(handling.assignClaim(currentRequest.getCaller(), number, assignment));
    }

    /** Some clients cannot send a body with DELETE, so the reason may be in the query instead. */
    @DELETE
    @Path("{claim}/flags/{flag}")
    @Operation(operationId = "handling.clearFlag", summary = "Clears a flag")
    public Claim clearFlag(
            @PathParam("claim") ClaimNumber number,
            @PathParam("flag") Flag flag,
            @Parameter(description = "The reason, for a client that cannot send a body with DELETE.")
                    @QueryParam("reason")
                    @Nullable
                    String reason,
            @RequestBody(required = false) Decision decision) {
        return handling.clearFlag(
                currentRequest.getCaller(), number, flag, reason == null ? decision : new Decision(reason));
    }

    @POST
    @Path("{claim}/notes")
    @Operation(operationId = "handling.note", summary = "Adds a note")
    @APIResponseSchema(responseCode = "201", value = Note.class)
    public Response addNote(@PathParam("claim") ClaimNumber number, NoteRequest note) {
        return buildCreatedResponse(handling.addNote(currentRequest.getCaller(), number, note));
    }

    @GET
    @Path("{claim}/notes")
    @Operation(operationId = "handling.notes", summary = "Lists a claim's notes")
    public Page<Note> listNotes(@PathParam("claim") ClaimNumber number, @BeanParam PageQuery page) {
        return claims.listNotes(currentRequest.getCaller(), number, page.toPaging());
    }

    @POST
    @Path("{claim}/closure")
    @Operation(operationId = "handling.close", summary = "Closes a claim")
    @APIResponseSchema(responseCode = "201", value = Claim.class)
    public Response closeClaim(@PathParam("claim") ClaimNumber number, ClosureRequest request) {
        return buildCreatedResponse(handling.closeClaim(currentRequest.getCaller(), number, request));
    }

    @POST
    @Path("{claim}/reopening")
    @Operation(operationId = "handling.reopen", summary = "Reopens a closed claim")
    @APIResponseSchema(responseCode = "201", value = Claim.class)
    public Response reopenClaim(@PathParam("claim") ClaimNumber number, Decision decision) {
        return buildCreatedResponse(handling.reopenClaim(currentRequest.getCaller(), number, decision));
    }
}
