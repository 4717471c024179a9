package org.novaris.web.rest;

import static org.novaris.web.rest.ClaimResource.buildCreatedResponse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.claim.Decision;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.claims.posting.LedgerService;

@Path("claims/{claim}/transactions")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Transaction")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
public class TransactionResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    LedgerService transactions;

    @POST
    @Operation(operationId = "transaction.enter", summary = "Records a reserve, payment or recovery")
    @Parameter(ref = "Required-Idempotency-Key")
    @APIResponseSchema(responseCode = "201", value = Entry.class)
    public Response addEntry(@PathParam("claim") ClaimNumber number, EntryRequest request) {
        return buildCreatedResponse(transactions.addEntry(currentRequest.getCaller(), number, request));
    }

    @GET
    @Operation(operationId = "transaction.list", summary = "Lists a claim's ledger entries")
    public Page<Entry> listEntries(@PathParam("claim") ClaimNumber number, @BeanParam PageQuery page) {
        return transactions.listEntries(currentRequest.getCaller(), number, page.toPaging());
    }

    @POST
    @Path("{entry}/approval")
    @Operation(operationId = "transaction.approve", summary = "Approves a payment")
    @SecurityRequirement(name = "account", scopes = "supervisor")
    @APIResponseSchema(responseCode = "201", value = Entry.class)
    public Response approvePayment(
            @PathParam("claim") ClaimNumber number, @PathParam("entry") long id, Decision decision) {
        return buildCreatedResponse(transactions.approvePayment(currentRequest.getCaller(), number, id, decision));
    }

    @POST
    @Path("{entry}/rejection")
    @Operation(operationId = "transaction.reject", summary = "Rejects a payment")
    @SecurityRequirement(name = "account", scopes = "supervisor")
    @APIResponseSchema(responseCode = "201", value = Entry.class)
    public Response rejectPayment(
            @PathParam("claim") ClaimNumber number, @PathParam("entry") long id, Decision decision) {
        return buildCreatedResponse(transactions.rejectPayment(currentRequest.getCaller(), number, id, decision));
    }

    @POST
    @Path("{entry}/withdrawal")
    @Operation(operationId = "transaction.withdrawPayment", summary = "Withdraws the caller's pending payment")
    @APIResponseSchema(responseCode = "201", value = Entry.class)
    public Response withdrawPayment(
            @PathParam("claim") ClaimNumber number, @PathParam("entry") long id, Decision decision) {
        return buildCreatedResponse(transactions.withdrawPayment(currentRequest.getCaller(), number, id, decision));
    }

    @POST
    @Path("{entry}/void")
    @Operation(operationId = "transaction.voidEntry", summary = "Voids a ledger entry")
    @APIResponseSchema(responseCode = "201", value = Entry.class)
    public Response voidEntry(@PathParam("claim") ClaimNumber number, @PathParam("entry") long id, Decision decision) {
        return buildCreatedResponse(transactions.voidEntry(currentRequest.getCaller(), number, id, decision));
    }
}
