package org.novaris.web.console.home;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.novaris.api.event.Notification;
import org.novaris.api.messaging.SubscriberStatus;
import org.novaris.api.ops.DeadLetter;
import org.novaris.api.policy.Policy;
import org.novaris.claims.search.ClaimSearch;
import org.novaris.claims.search.DailyClaimCounts;
import org.novaris.claims.search.Worklist;
import org.novaris.common.account.Role;
import org.novaris.notification.mail.MailSupportService;
import org.novaris.platform.messaging.delivery.DeadLetterService;
import org.novaris.platform.messaging.subscription.ListenerLifecycleManager;
import org.novaris.platform.messaging.subscription.SubscriberService;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Paging;
import org.novaris.policy.PolicyService;
import org.novaris.web.console.page.Bar;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Formats;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.Urls;
import org.novaris.web.console.page.View;

/** Shows the worklist counts, messaging errors and recent activity that the caller's roles may read. */
@Path("/")
@Produces(TEXT_HTML)
@ApplicationScoped
public class HomeController {
    private static final int CHART_DAY_COUNT = 30;
    private static final Paging NEWEST_POLICIES = new Paging(null, 5);

    /** A count that links to its list. If {@code isUrgent}, a count above zero is styled as an error. */
    public record Tile(String label, String count, String url, boolean isUrgent) {
        public String getCssClass() {
            return count.equals("0") ? "neutral" : isUrgent ? "danger" : "warning";
        }
    }

    /** The model of the home page. {@code isEmpty} is true if there are no policies and no recent claims. */
    public record HomePage(
            List<Tile> tiles,
            List<String> errors,
            List<Bar> dailyClaims,
            boolean isEmpty,
            List<Policy> newestPolicies) {
        public long countRegisteredClaims() {
            return (long) dailyClaims.stream().mapToDouble(Bar::value).sum();
        }
    }

    @Inject
    ConsoleRequest request;

    @Inject
    Redirects redirects;

    @Inject
    ClaimSearch search;

    @Inject
    DailyClaimCounts dailyClaimCounts;

    @Inject
    PolicyService policies;

    @Inject
    MailSupportService mail;

    @Inject
    DeadLetterService deadLetters;

    @Inject
    SubscriberService subscribers;

    @Inject
    ListenerLifecycleManager listeners;

    @GET
    public Response showHome() {
        Caller caller = request.getCaller();
        boolean canReadPolicies = request.isClaimsStaff() || request.hasRole(Role.UNDERWRITER);
        boolean isOperator = request.hasRole(Role.OPERATOR);
        if (request.hasRole(Role.PARTNER) && !canReadPolicies && !isOperator) {
            return redirects.redirectTo("/claims");
        }
        List<Bar> dailyClaims = dailyClaimCounts.countRecentClaims(caller, CHART_DAY_COUNT).stream()
                .map(HomeController::createBar)
                .toList();
        List<Policy> newestPolicies = canReadPolicies
                ? policies.listPolicies(caller, null, NEWEST_POLICIES).items()
                : List.of();
        List<Tile> tiles = Stream.concat(
                        request.isClaimsStaff() ? createWorklistTiles(caller) : Stream.empty(),
                        isOperator ? createOperatorTiles(caller) : Stream.empty())
                .toList();
        boolean isEmpty = canReadPolicies
                && newestPolicies.isEmpty()
                && dailyClaims.stream().allMatch(bar -> bar.value() == 0);
        List<String> errors = isOperator ? listErrors(caller) : List.of();
        return new View("home", new HomePage(tiles, errors, dailyClaims, isEmpty, newestPolicies)).toResponse();
    }

    private Stream<Tile> createWorklistTiles(Caller caller) {
        return search.countWorklists(caller).entrySet().stream()
                .map(worklist -> new Tile(
                        Formats.formatLabel(worklist.getKey()),
                        Formats.formatNumber(worklist.getValue()),
                        Urls.buildClaimListUrl(worklist.getKey().toFilter()),
                        worklist.getKey() == Worklist.OVERDUE));
    }

    private Stream<Tile> createOperatorTiles(Caller caller) {
        long deadLetterCount = deadLetters.listGroups(caller).stream()
                .mapToLong(DeadLetter.Group::count)
                .sum();
        return Stream.of(
                createMailTile(caller, Notification.Status.FAILED),
                createMailTile(caller, Notification.Status.HELD),
                new Tile("Dead letters", Formats.formatNumber(deadLetterCount), "/messaging/dead-letters", true));
    }

    private Tile createMailTile(Caller caller, Notification.Status status) {
        int mailCount = mail.countMailUpToLimit(caller, status);
        return new Tile(
                Formats.formatLabel(status) + " mail",
                Formats.formatNumber(mailCount) + (mailCount == MailSupportService.MAX_COUNT ? "+" : ""),
                Urls.buildUrl("/messaging/mail", "status", status),
                status == Notification.Status.FAILED);
    }

    private List<String> listErrors(Caller caller) {
        Stream<String> pauseMessages = subscribers.listSubscribers(caller).stream()
                .filter(SubscriberStatus::paused)
                .map(subscriber -> "The subscriber " + subscriber.name() + " is paused.");
        return Stream.of(listeners.getReadinessErrors().stream(), pauseMessages, mail.listErrors(caller).stream())
                .flatMap(messages -> messages)
                .toList();
    }

    private static Bar createBar(DailyClaimCounts.Day day) {
        String date = Formats.formatDate(day.date());
        return new Bar(
                date.substring(0, date.lastIndexOf(' ')),
                (double) day.claims(),
                Formats.formatNumber(day.claims()),
                date + ": " + Formats.formatCount(day.claims(), "claim"));
    }
}
