package org.novaris.web.console.claims;

import static jakarta.ws.rs.core.MediaType.APPLICATION_FORM_URLENCODED;
import static jakarta.ws.rs.core.MediaType.MULTIPART_FORM_DATA;
import static jakarta.ws.rs.core.MediaType.TEXT_HTML;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.Part;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Code;
import org.novaris.api.claim.Amendment;
import org.novaris.api.claim.Assignment;
import org.novaris.api.claim.Attachment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClosureRequest;
import org.novaris.api.claim.Decision;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.Flag;
import org.novaris.api.claim.Loss;
import org.novaris.api.claim.NoteRequest;
import org.novaris.api.event.HistoryItem;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Policy;
import org.novaris.claims.ClaimQueryService;
import org.novaris.claims.attachment.AttachmentService;
import org.novaris.claims.handling.ClaimHandlingService;
import org.novaris.claims.posting.LedgerService;
import org.novaris.common.account.Role;
import org.novaris.notification.mail.MailService;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Upload;
import org.novaris.policy.PolicyService;
import org.novaris.web.console.form.AmountFields;
import org.novaris.web.console.form.FileUpload;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.PageCollector;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.View;

/** Shows one claim, and handles those of its forms that create no ledger entry. */
@Path("claims")
@Produces(TEXT_HTML)
@ApplicationScoped
public class ClaimController {
    /** The model of the claim page. {@code policy} is the state on the loss date, or null if the claim is unmatched. */
    public record ClaimPage(
            Claim claim,
            @Nullable Policy policy,
            List<Entry> ledger,
            List<Attachment> attachments,
            List<HistoryItem> timeline) {

        /** Returns the coverages that a ledger entry can name, starting with those of the claim's losses. */
        public List<Code> listCoverageCodes() {
            return Stream.of(
                            claim.losses().stream().map(Loss::coverage),
                            Stream.ofNullable(policy)
                                    .flatMap(term -> term.coverages().stream())
                                    .map(Coverage::code),
                            ledger.stream().flatMap(entry -> Stream.ofNullable(entry.coverage())))
                    .flatMap(codes -> codes)
                    .distinct()
                    .toList();
        }
    }

    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Inject
    Redirects redirects;

    @Inject
    ClaimQueryService claims;

    @Inject
    ClaimHandlingService handling;

    @Inject
    LedgerService transactions;

    @Inject
    AttachmentService attachments;

    @Inject
    PolicyService policies;

    @Inject
    MailService mailbox;

    @GET
    @Path("{claim}")
    public View showClaim(@PathParam("claim") ClaimNumber number) {
        Caller caller = request.getCaller();
        Claim claim = claims.getClaim(caller, number);
        if (claim.assessment() == null) {
            return new View("claims/submitted", claim);
        }
        return new View(
                "claims/claim",
                new ClaimPage(
                        claim,
                        claim.assessment().policyVersion() == null
                                ? null
                                : policies.getPolicy(caller, claim.policyNumber(), claim.lossDate(), null),
                        PageCollector.collectItems(paging -> transactions.listEntries(caller, number, paging)),
                        PageCollector.collectItems(paging -> attachments.listAttachments(caller, number, paging)),
                        PageCollector.collectNewestFirst(
                                paging -> mailbox.addMailToHistory(claims.listHistory(caller, number, paging)))));
    }

    @POST
    @Path("{claim}/notes")
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response addNote(@PathParam("claim") ClaimNumber number, NoteRequest note) {
        handling.addNote(request.getCaller(), number, note);
        return redirects.reloadPage("The note is added.");
    }

    @POST
    @Path("{claim}/amendments")
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response amendClaim(@PathParam("claim") ClaimNumber number, Amendment amendment) {
        AmountFields.checkDecimals(
                amendment,
                handling.previewCurrency(request.getCaller(), number, amendment).orElse(null));
        handling.amendClaim(request.getCaller(), number, amendment);
        return redirects.reloadPage("The claim is amended and assessed again.");
    }

    @POST
    @Path("{claim}/assignment")
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response assignClaim(@PathParam("claim") ClaimNumber number, Assignment assignment) {
        handling.assignClaim(request.getCaller(), number, assignment);
        return redirects.reloadPage("The assignment is changed.");
    }

    /** Closes the claim, but first asks for a confirmation if the closure does not match the claim's payments. */
    @POST
    @Path("{claim}/closure")
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response closeClaim(
            @PathParam("claim") ClaimNumber number, ClosureRequest closure, @FormParam("step") @Nullable String step) {
        List<String> notices =
                "confirm".equals(step) ? List.of() : handling.previewClosure(request.getCaller(), number, closure);
        if (!notices.isEmpty()) {
            return new View("claims/closureConfirmation", notices).toResponse();
        }
        handling.closeClaim(request.getCaller(), number, closure);
        return redirects.reloadPage("The claim is closed.");
    }

    @POST
    @Path("{claim}/reopening")
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response reopenClaim(@PathParam("claim") ClaimNumber number, Decision decision) {
        handling.reopenClaim(request.getCaller(), number, decision);
        return redirects.reloadPage("The claim is open again.");
    }

    @POST
    @Path("{claim}/flags/{flag}")
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response clearFlag(@PathParam("claim") ClaimNumber number, @PathParam("flag") Flag flag, Decision decision) {
        handling.clearFlag(request.getCaller(), number, flag, decision);
        return redirects.reloadPage("The flag is cleared.");
    }

    @POST
    @Path("{claim}/attachments")
    @Consumes(MULTIPART_FORM_DATA)
    @FileUpload(
            maxMegabytes = AttachmentService.MAX_MEGABYTES,
            roles = {Role.ADJUSTER, Role.SUPERVISOR})
    public Response attachFile(@PathParam("claim") ClaimNumber number) throws IOException {
        Part file = form.getFile();
        try (InputStream content = file.getInputStream();
                Upload upload = Upload.receiveBody(content, AttachmentService.MAX_MEGABYTES)) {
            attachments.addAttachment(
                    request.getCaller(upload.getChecksum()), number, file.getSubmittedFileName(), upload);
            return redirects.reloadPage("The file is attached.");
        }
    }
}
