package org.novaris.web.rest;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.novaris.api.event.Notification;
import org.novaris.notification.mail.MailSupportService;

@Path("notifications")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Notification")
@SecurityRequirement(name = "account", scopes = "underwriter")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
@SecurityRequirement(name = "account", scopes = "operator")
public class NotificationResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    MailSupportService mailService;

    @POST
    @Path("{event}/resend")
    @Operation(
            operationId = "notification.resendMail",
            summary = "Resends an e-mail to the addressee's current address")
    public Notification resendMail(@PathParam("event") long eventId) {
        return mailService.resendMail(currentRequest.getCaller(), eventId);
    }
}
