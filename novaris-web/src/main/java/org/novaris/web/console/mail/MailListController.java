package org.novaris.web.console.mail;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;
import static org.novaris.web.console.form.RequiredParameters.requireSelection;
import static org.novaris.web.console.form.RequiredParameters.requireValue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.event.Notification;
import org.novaris.api.ops.Count;
import org.novaris.api.ops.MailSelection;
import org.novaris.notification.mail.MailService;
import org.novaris.notification.mail.MailSupportService;
import org.novaris.platform.request.Caller;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Formats;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.View;
import org.novaris.web.rest.PageQuery;

/** Lists the e-mail of all policies, and releases or discards it. */
@Path("messaging/mail")
@Produces(TEXT_HTML)
@ApplicationScoped
public class MailListController {
    /**
     * The model of the mail list.
     *
     * @param status the status that the list is filtered by
     * @param selectable null unless mail with {@code status} can be released or discarded
     */
    public record MailListPage(
            Notification.@Nullable Status status,
            Page<Notification> mails,
            MailService.@Nullable MailCount selectable,
            List<String> errors) {}

    @Inject
    ConsoleRequest request;

    @Inject
    Redirects redirects;

    @Inject
    MailService mailbox;

    @Inject
    MailSupportService mail;

    @GET
    public View listMail(@QueryParam("status") Notification.@Nullable Status status, @BeanParam PageQuery page) {
        Caller caller = request.getCaller();
        MailService.MailCount selectable =
                status != null && MailService.SELECTABLE.contains(status) ? mailbox.countMail(caller, status) : null;
        Page<Notification> mails = mailbox.listMail(caller, status, page.toPaging(View.PAGE_SIZE));
        return new View("mail/list", new MailListPage(status, mails, selectable, mail.listErrors(caller)));
    }

    /** Applies to the mail of {@code eventIds}, or with {@code all} to the mail that had {@code status} at {@code until}. */
    @POST
    public Response releaseOrDiscardMail(
            @FormParam("step") @Nullable String step,
            @FormParam("eventIds") List<Long> eventIds,
            @FormParam("all") @Nullable Boolean all,
            @FormParam("status") Notification.@Nullable Status status,
            @FormParam("until") @Nullable Instant until) {
        var selection = Boolean.TRUE.equals(all)
                ? new MailSelection(null, null, requireValue("status", status), requireValue("until", until))
                : new MailSelection(requireSelection(eventIds), null, null, null);
        boolean isDiscard = "discard".equals(step);
        Count result = isDiscard
                ? mailbox.discardMail(request.getCaller(), selection)
                : mailbox.releaseMail(request.getCaller(), selection);
        return redirects.reloadPage(
                Formats.formatCount(result.count(), "e-mail") + (isDiscard ? " discarded." : " released."));
    }
}
