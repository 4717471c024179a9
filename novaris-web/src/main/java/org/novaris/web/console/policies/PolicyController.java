package org.novaris.web.console.policies;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;
import static org.novaris.web.console.form.RequiredParameters.requireValue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.claims.search.PolicyLossService;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Paging;
import org.novaris.policy.PolicyNumberCollisions;
import org.novaris.policy.PolicyService;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.PageCollector;
import org.novaris.web.console.page.View;
import org.novaris.web.rest.PageQuery;

/** Lists policies and colliding policy numbers, and shows one policy with its history. */
@Path("policies")
@Produces(TEXT_HTML)
@ApplicationScoped
public class PolicyController {
    public record PolicyListPage(@Nullable String query, Page<Policy> policies, boolean hasCollisions) {}

    public record PolicyPage(
            Policy policy, CoverChart chart, List<PolicyChange> history, Page<PolicyLossService.Item> losses) {}

    @Inject
    ConsoleRequest request;

    @Inject
    PolicyService policies;

    @Inject
    PolicyLossService policyLosses;

    @Inject
    PolicyNumberCollisions collisions;

    @GET
    public View listPolicies(@QueryParam("q") @Nullable String query, @BeanParam PageQuery page) {
        Caller caller = request.getCaller();
        Page<Policy> matches = policies.listPolicies(caller, query, page.toPaging(View.PAGE_SIZE));
        boolean hasCollisions =
                !collisions.listCollisions(caller, new Paging(null, 1)).items().isEmpty();
        return new View("policies/list", new PolicyListPage(query, matches, hasCollisions));
    }

    @GET
    @Path("collisions")
    public View listCollisions(@BeanParam PageQuery page) {
        return new View(
                "policies/collisions", collisions.listCollisions(request.getCaller(), page.toPaging(View.PAGE_SIZE)));
    }

    @GET
    @Path("view")
    public View showPolicy(
            @QueryParam("number") @Nullable PolicyNumber requestedNumber,
            @QueryParam("asOf") @Nullable LocalDate asOf) {
        Caller caller = request.getCaller();
        PolicyNumber number = requireValue("number", requestedNumber);
        Policy policy = policies.getPolicy(caller, number, asOf, null);
        Page<PolicyLossService.Item> losses = policyLosses.listLosses(caller, number);
        var chart = CoverChart.of(
                policies.getTimeline(caller, number).listPeriods(),
                losses.items().stream().map(PolicyLossService.Item::lossDate).toList());
        List<PolicyChange> history =
                PageCollector.collectNewestFirst(paging -> policies.listChanges(caller, number, paging));
        return new View("policies/policy", new PolicyPage(policy, chart, history, losses));
    }
}
