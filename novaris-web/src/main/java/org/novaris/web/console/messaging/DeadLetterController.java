package org.novaris.web.console.messaging;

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
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.ops.Count;
import org.novaris.api.ops.DeadLetter;
import org.novaris.platform.messaging.delivery.DeadLetterService;
import org.novaris.platform.request.Caller;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Formats;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.View;
import org.novaris.web.rest.PageQuery;

/** Lists dead letters, singly and grouped by cause, and replays or discards them. */
@Path(DeadLetterController.PATH)
@Produces(TEXT_HTML)
@ApplicationScoped
public class DeadLetterController {
    public static final String PATH = "/messaging/dead-letters";

    public record DeadLetterPage(
            List<DeadLetter.Group> groups,
            DeadLetter.Status status,
            DeadLetter.Selection filter,
            Page<DeadLetter> deadLetters) {}

    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Inject
    Redirects redirects;

    @Inject
    DeadLetterService deadLetters;

    @GET
    public View listDeadLetters(
            @QueryParam("status") DeadLetter.@Nullable Status requestedStatus, @BeanParam PageQuery page) {
        Caller caller = request.getCaller();
        DeadLetter.Status status = requireNonNullElse(requestedStatus, DeadLetter.Status.WAITING);
        DeadLetter.Selection filter = form.bindTo(DeadLetter.Selection.class);
        Page<DeadLetter> matches = deadLetters.listDeadLetters(caller, status, filter, page.toPaging(View.PAGE_SIZE));
        return new View(
                "messaging/deadLetters", new DeadLetterPage(deadLetters.listGroups(caller), status, filter, matches));
    }

    @POST
    public Response resolveSelection(@FormParam("ids") List<Long> ids, @FormParam("step") @Nullable String step) {
        return resolveGroup(new DeadLetter.Selection(requireSelection(ids), null, null, null), step);
    }

    @POST
    @Path("group")
    @Consumes(APPLICATION_FORM_URLENCODED)
    public Response resolveGroup(DeadLetter.Selection selection, @FormParam("step") @Nullable String step) {
        boolean isDiscard = "discard".equals(step);
        Count result = isDiscard
                ? deadLetters.discardDeadLetters(request.getCaller(), selection)
                : deadLetters.replayDeadLetters(request.getCaller(), selection);
        return redirects.redirectTo(
                PATH, Formats.formatCount(result.count(), "dead letter") + (isDiscard ? " discarded." : " replayed."));
    }
}
