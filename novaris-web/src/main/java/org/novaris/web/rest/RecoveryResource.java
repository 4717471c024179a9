package org.novaris.web.rest;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.event.Notification;
import org.novaris.api.ops.Count;
import org.novaris.api.ops.DeadLetter;
import org.novaris.api.ops.MailSelection;
import org.novaris.api.ops.Replay;
import org.novaris.notification.mail.MailService;
import org.novaris.platform.messaging.delivery.DeadLetterService;
import org.novaris.platform.messaging.outbox.Outbox;

/** The operator endpoints for dead letters, unsent e-mail and event replay. */
@Path("ops")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Recovery")
@SecurityRequirement(name = "account", scopes = "operator")
public class RecoveryResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    DeadLetterService deadLetters;

    @Inject
    MailService mailService;

    @Inject
    Outbox outbox;

    @GET
    @Path("dead-letters")
    @Operation(operationId = "recovery.deadLetters", summary = "Lists dead letters")
    public Page<DeadLetter> listDeadLetters(
            @Parameter(description = "The status to filter by; `WAITING` by default.") @QueryParam("status")
                    DeadLetter.@Nullable Status status,
            @Parameter(description = "The listener that failed, or the queue that dead-lettered the message.")
                    @QueryParam("source")
                    @Nullable
                    String source,
            @Parameter(description = "The `cause` of a group of dead letters.") @QueryParam("cause") @Nullable
                    String cause,
            @BeanParam PageQuery page) {
        return deadLetters.listDeadLetters(
                currentRequest.getCaller(),
                requireNonNullElse(status, DeadLetter.Status.WAITING),
                new DeadLetter.Selection(null, source, cause, null),
                page.toPaging());
    }

    @GET
    @Path("dead-letters/groups")
    @Operation(
            operationId = "recovery.deadLetterGroups",
            summary = "Counts the waiting dead letters by source and cause")
    public Page<DeadLetter.Group> listDeadLetterGroups() {
        return Page.ofAll(deadLetters.listGroups(currentRequest.getCaller()));
    }

    @POST
    @Path("dead-letters/replay")
    @Operation(operationId = "recovery.replayDeadLetters", summary = "Sends dead letters back to their queues")
    public Count replayDeadLetters(DeadLetter.Selection selection) {
        return deadLetters.replayDeadLetters(currentRequest.getCaller(), selection);
    }

    @POST
    @Path("dead-letters/discard")
    @Operation(operationId = "recovery.discardDeadLetters", summary = "Discards dead letters")
    public Count discardDeadLetters(DeadLetter.Selection selection) {
        return deadLetters.discardDeadLetters(currentRequest.getCaller(), selection);
    }

    @GET
    @Path("mail")
    @Operation(operationId = "recovery.mail", summary = "Lists e-mails")
    public Page<Notification> listMail(
            @Parameter(description = "The status to filter by.") @QueryParam("status")
                    Notification.@Nullable Status status,
            @BeanParam PageQuery page) {
        return mailService.listMail(currentRequest.getCaller(), status, page.toPaging());
    }

    @POST
    @Path("mail/release")
    @Operation(operationId = "recovery.releaseMail", summary = "Sends held and failed e-mails")
    public Count releaseMail(MailSelection selection) {
        return mailService.releaseMail(currentRequest.getCaller(), selection);
    }

    @POST
    @Path("mail/discard")
    @Operation(operationId = "recovery.discardMail", summary = "Discards held and failed e-mails")
    public Count discardMail(MailSelection selection) {
        return mailService.discardMail(currentRequest.getCaller(), selection);
    }

    @POST
    @Path("replays")
    @Operation(operationId = "recovery.replayEvents", summary = "Republishes stored events")
    public Count replayEvents(Replay replay) {
        return outbox.replayEvents(currentRequest.getCaller(), replay);
    }
}
