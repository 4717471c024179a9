package org.novaris.web.console.claims;

import static jakarta.ws.rs.core.MediaType.APPLICATION_FORM_URLENCODED;
import static jakarta.ws.rs.core.MediaType.TEXT_HTML;
import static java.util.Objects.requireNonNullElse;
import static org.novaris.web.console.form.RequiredParameters.requireSelection;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Assignment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimFilter;
import org.novaris.claims.ClaimQueryService;
import org.novaris.claims.handling.ClaimHandlingService;
import org.novaris.claims.search.ClaimSearch;
import org.novaris.claims.search.Worklist;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Paging;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Formats;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.Urls;
import org.novaris.web.console.page.View;
import org.novaris.web.rest.PageQuery;

/** Lists claims, and assigns the selected ones. */
@Path("claims")
@Produces(TEXT_HTML)
@ApplicationScoped
public class ClaimListController {
    /** The model of the claim list. {@code worklistCounts} is empty for a partner. */
    public record ClaimListPage(ClaimFilter filter, Page<Claim> claims, Map<Worklist, Integer> worklistCounts) {}

    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Inject
    Redirects redirects;

    @Inject
    ClaimQueryService claims;

    @Inject
    ClaimSearch search;

    @Inject
    ClaimHandlingService handling;

    @GET
    public Response listClaims(@BeanParam PageQuery page) {
        Caller caller = request.getCaller();
        ClaimFilter filter = form.bindTo(ClaimFilter.class);
        Optional<ClaimNumber> number = Optional.ofNullable(filter.q())
                .flatMap(ClaimNumber::parse)
                .filter(candidate -> !request.isHtmx() && isUnambiguous(caller, candidate));
        if (number.isPresent()) {
            return redirects.redirectTo(Urls.buildClaimUrl(number.orElseThrow()));
        }
        var model = new ClaimListPage(
                filter,
                search.listClaims(caller, filter, page.toPaging(View.PAGE_SIZE)),
                request.isClaimsStaff() ? search.countWorklists(caller) : Map.of());
        return new View("claims/list", model).toResponse();
    }

    /** Assigns each selected claim, except those whose version has changed since the list was loaded. */
    @POST
    @Path("assignments")
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response assignClaims(Assignment assignment, @FormParam("claims") List<ClaimNumber> numbers) {
        List<ClaimNumber> selection = requireSelection(numbers);
        List<String> staleNumbers = new ArrayList<>();
        for (ClaimNumber number : selection) {
            Caller caller = request.getCaller(number.toString());
            Integer version = form.parseField("version-" + number, Integer.class);
            try {
                handling.assignClaim(
                        version == null ? caller : caller.withExpectedVersion(version), number, assignment);
            } catch (Refusal refusal) {
                if (!refusal.isStale()) {
                    throw refusal;
                }
                staleNumbers.add(number.toString());
            }
        }
        return redirects.reloadPage(
                Formats.formatCount(selection.size() - staleNumbers.size(), "claim") + " assigned to "
                        + requireNonNullElse(assignment.assignee(), "nobody") + "."
                        + (staleNumbers.isEmpty()
                                ? ""
                                : " Not assigned, because of a change after the list was loaded: "
                                        + String.join(", ", staleNumbers) + "."));
    }

    /** Returns whether the claim {@code number} exists and no claim has the same text as its reference. */
    private boolean isUnambiguous(Caller caller, ClaimNumber number) {
        try {
            claims.getClaim(caller, number);
        } catch (Refusal _) {
            return false;
        }
        return search.listClaims(caller, ClaimFilter.ofIdentifiers(number.toString(), null), new Paging(null, 1))
                .items()
                .isEmpty();
    }
}
