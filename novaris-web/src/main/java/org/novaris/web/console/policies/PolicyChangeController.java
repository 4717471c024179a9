package org.novaris.web.console.policies;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.novaris.web.console.form.RequiredParameters.requireValue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.claims.reassessment.ReassessmentService;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.policy.PolicyService;
import org.novaris.policy.timeline.Timeline;
import org.novaris.web.console.form.AmountFields;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.Urls;
import org.novaris.web.console.page.View;

/** Handles the forms that change a policy. Each form is posted twice: for a dry run, and then to confirm it. */
@Path("policies/{kind: issue|endorse|cancel|reinstate|renew}")
@Produces(TEXT_HTML)
@ApplicationScoped
public class PolicyChangeController {
    /** The model of a change form. A reinstatement can select one of the {@code overlappingTerms}. */
    public record ChangePage(ChangeKind kind, Policy policy, List<PolicyChange> overlappingTerms) {}

    /**
     * The result of the dry run that precedes a confirmation.
     *
     * @param fingerprint a hash of the request and its effects, which the confirmation sends back
     * @param isRepeated whether this review replaces one that was stale when it was confirmed
     */
    public record Review(ChangeResult result, String fingerprint, boolean isRepeated) {}

    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Inject
    Redirects redirects;

    @Inject
    PolicyService policies;

    @Inject
    ReassessmentService reassessments;

    @GET
    public View showForm(
            @PathParam("kind") ChangeKind kind,
            @QueryParam("number") @Nullable PolicyNumber number,
            @QueryParam("asOf") @Nullable LocalDate asOf) {
        request.getCaller().requireAnyRole(Role.UNDERWRITER);
        if (kind == ChangeKind.ISSUE) {
            return new View("policies/issue", Objects.toString(number, ""));
        }
        Timeline timeline = policies.getTimeline(request.getCaller(), requireValue("number", number));
        LocalDate date = kind == ChangeKind.RENEW
                ? timeline.findLastDayInForce().orElse(LocalDate.MAX)
                : requireNonNullElse(asOf, request.getToday());
        return new View(
                "policies/change",
                new ChangePage(kind, timeline.findPolicy(date).orElseThrow(), timeline.listOverlappingTerms()));
    }

    @POST
    public Response submitChange(
            @PathParam("kind") ChangeKind kind,
            @FormParam("number") @Nullable PolicyNumber existingNumber,
            @FormParam("step") @Nullable String step,
            @FormParam("reviewed") @Nullable String reviewedFingerprint) {
        ChangeRequest change = form.bindTo(kind.requestType);
        PolicyNumber number =
                change instanceof PolicyRequest term ? term.policyNumber() : requireValue("number", existingNumber);
        Caller caller = request.getCaller();
        caller.requireAnyRole(Role.UNDERWRITER);
        AmountFields.checkDecimals(change, findCurrency(caller, number, change));
        if (!"confirm".equals(step)) {
            return showReview(createReview(caller, number, change, false));
        }
        if (reviewedFingerprint == null || policies.hasStoredResult(caller)) {
            return confirmChange(caller, number, change);
        }
        // The policy version alone does not show whether a claim has been registered or amended since the review.
        Review review = createReview(caller, number, change, true);
        if (!review.fingerprint().equals(reviewedFingerprint)) {
            return showReview(review);
        }
        try {
            return confirmChange(caller.withExpectedVersion(review.result().calculateStoredVersion()), number, change);
        } catch (Refusal refusal) {
            if (!refusal.isStale()) {
                throw refusal;
            }
            return showReview(createReview(caller, number, change, true));
        }
    }

    /** Returns the currency of the term that {@code change} issues, endorses or renews. */
    private @Nullable Currency findCurrency(Caller caller, @Nullable PolicyNumber number, ChangeRequest change) {
        if (change instanceof PolicyRequest term) {
            return term.currency();
        }
        LocalDate date = change instanceof Endorsement endorsement ? endorsement.effectiveDate() : null;
        return policies.getPolicy(caller, requireNonNull(number), requireNonNullElse(date, LocalDate.MAX), null)
                .currency();
    }

    private Review createReview(
            Caller caller, @Nullable PolicyNumber number, ChangeRequest change, boolean isRepeated) {
        ChangeResult result = reassessments.previewPolicyChange(caller, number, change);
        // The request and the policy version determine everything in the review except the affected claims.
        String content =
                Json.writeValue(Arrays.asList(change, result.calculateStoredVersion(), result.affectedClaims()));
        return new Review(
                result, UUID.nameUUIDFromBytes(content.getBytes(UTF_8)).toString(), isRepeated);
    }

    private static Response showReview(Review review) {
        return new View("policies/review", review).toResponse();
    }

    private Response confirmChange(Caller caller, @Nullable PolicyNumber number, ChangeRequest change) {
        ChangeResult result = policies.applyChange(caller, number, change);
        Policy policy = result.policy();
        return redirects.redirectTo(
                Urls.buildUrl(Urls.buildPolicyUrl(policy.policyNumber()), "asOf", policy.asOf()),
                result.repeat() ? "This term was already there." : "Recorded as version " + policy.version() + ".");
    }
}
