package org.novaris.web.console.claims;

import static jakarta.ws.rs.core.MediaType.APPLICATION_FORM_URLENCODED;
import static jakarta.ws.rs.core.MediaType.TEXT_HTML;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Currency;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.claims.ClaimAccess;
import org.novaris.intake.ClaimSubmissionClient;
import org.novaris.intake.SubmissionResult;
import org.novaris.intake.SubmissionService;
import org.novaris.policy.PolicyService;
import org.novaris.web.console.form.AmountFields;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.Urls;
import org.novaris.web.console.page.View;

/** Handles the form that reports a loss. The claim is submitted through the intake queue, as a REST claim is. */
@Path("claims")
@Produces(TEXT_HTML)
@ApplicationScoped
public class LossReportController {
    private static final Duration REPLY_TIMEOUT = Duration.ofSeconds(5);

    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Inject
    Redirects redirects;

    @Inject
    ClaimSubmissionClient intake;

    @Inject
    SubmissionService pendingSubmissions;

    @Inject
    PolicyService policies;

    @GET
    @Path("new")
    public View showForm() {
        ClaimAccess.requireStaffOrPartner(request.getCaller());
        return new View("claims/report", form.getText("policyNumber"));
    }

    @POST
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response submitClaim(ClaimRequest claim) {
        AmountFields.checkDecimals(claim, findCurrency(claim));
        return redirectToOutcome(intake.submitClaim(request.getCaller(), claim, REPLY_TIMEOUT)
                .toCompletableFuture()
                .join());
    }

    /** Shows a page that polls this URL until the submission is registered, and then redirects to the claim. */
    @GET
    @Path("submissions/{submission}")
    public Response showSubmission(@PathParam("submission") UUID submissionId) {
        SubmissionResult submissionResult = pendingSubmissions.getResult(request.getCaller(), submissionId);
        return submissionResult instanceof SubmissionResult.Pending
                ? new View("claims/pending", submissionResult).toResponse()
                : redirectToOutcome(submissionResult);
    }

    /** Returns the currency of {@code claim}, or else that of its policy, which is not disclosed to a partner. */
    private @Nullable Currency findCurrency(ClaimRequest claim) {
        if (claim.currency() != null || claim.policyNumber() == null || !request.isClaimsStaff()) {
            return claim.currency();
        }
        try {
            return policies.getPolicy(request.getCaller(), claim.policyNumber(), claim.lossDate(), null)
                    .currency();
        } catch (Refusal refusal) {
            if (refusal.isTemporary()) {
                throw refusal;
            }
            // The policy is unknown, which does not prevent the registration.
            return null;
        }
    }

    private Response redirectToOutcome(SubmissionResult submissionResult) {
        return submissionResult instanceof SubmissionResult.Registered claim
                ? redirects.redirectTo(
                        Urls.buildClaimUrl(claim.claimNumber()), "Claim " + claim.claimNumber() + " is registered.")
                : redirects.redirectTo(
                        "/claims/submissions/" + ((SubmissionResult.Pending) submissionResult).submissionId());
    }
}
