package org.novaris.web.console.claims;

import static jakarta.ws.rs.core.MediaType.APPLICATION_FORM_URLENCODED;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import org.novaris.api.ClaimNumber;
import org.novaris.api.claim.Decision;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.claims.ClaimQueryService;
import org.novaris.claims.posting.LedgerService;
import org.novaris.web.console.form.AmountFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Formats;
import org.novaris.web.console.page.Redirects;

/** Handles the forms that create and decide a claim's ledger entries. */
@Path("claims/{claim}/transactions")
@Consumes(APPLICATION_FORM_URLENCODED)
@ApplicationScoped
public class LedgerController {
    @Inject
    ConsoleRequest request;

    @Inject
    Redirects redirects;

    @Inject
    ClaimQueryService claims;

    @Inject
    LedgerService transactions;

    @POST
    public Response createEntry(@PathParam("claim") ClaimNumber number, EntryRequest entryRequest) {
        AmountFields.checkDecimals(
                entryRequest, claims.getClaim(request.getCaller(), number).currency());
        Entry entry = transactions.addEntry(request.getCaller(), number, entryRequest);
        return redirects.reloadPage(Formats.formatLabel(entry.type()) + " of " + Formats.formatAmount(entry.amount())
                + (entry.status() == Entry.Status.PENDING_APPROVAL
                        ? " waits for a supervisor's approval."
                        : " posted."));
    }

    @POST
    @Path("{entry}/approval")
    public Response approvePayment(
            @PathParam("claim") ClaimNumber number, @PathParam("entry") long entryId, Decision decision) {
        transactions.approvePayment(request.getCaller(), number, entryId, decision);
        return redirects.reloadPage("The payment is approved and posted.");
    }

    @POST
    @Path("{entry}/rejection")
    public Response rejectPayment(
            @PathParam("claim") ClaimNumber number, @PathParam("entry") long entryId, Decision decision) {
        transactions.rejectPayment(request.getCaller(), number, entryId, decision);
        return redirects.reloadPage("The payment is rejected.");
    }

    @POST
    @Path("{entry}/withdrawal")
    public Response withdrawPayment(
            @PathParam("claim") ClaimNumber number, @PathParam("entry") long entryId, Decision decision) {
        transactions.withdrawPayment(request.getCaller(), number, entryId, decision);
        return redirects.reloadPage("The payment is withdrawn.");
    }

    @POST
    @Path("{entry}/void")
    public Response voidEntry(
            @PathParam("claim") ClaimNumber number, @PathParam("entry") long entryId, Decision decision) {
        transactions.voidEntry(request.getCaller(), number, entryId, decision);
        return redirects.reloadPage("The entry is voided.");
    }
}
