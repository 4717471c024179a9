package org.novaris.web.console.mail;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import org.novaris.api.event.Notification;
import org.novaris.notification.mail.MailSupportService;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Redirects;

/** Handles the button that sends an e-mail again, which appears on the claim, policy and messaging pages. */
@Path("mail")
@ApplicationScoped
public class MailResendController {
    @Inject
    ConsoleRequest request;

    @Inject
    Redirects redirects;

    @Inject
    MailSupportService mail;

    @POST
    @Path("{event}/again")
    public Response resendMail(@PathParam("event") long eventId) {
        Notification notification = mail.resendMail(request.getCaller(), eventId);
        return redirects.reloadPage("The e-mail is on its way to " + notification.recipient() + ".");
    }
}
