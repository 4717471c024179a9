package org.novaris.web.rest;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.novaris.api.Page;
import org.novaris.api.messaging.DestinationStatus;
import org.novaris.api.messaging.SubscriberStatus;
import org.novaris.platform.messaging.subscription.DestinationService;
import org.novaris.platform.messaging.subscription.SubscriberService;

/** The operator endpoints that list the JMS destinations, and pause and resume their listeners. */
@Path("ops")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Messaging")
@SecurityRequirement(name = "account", scopes = "operator")
public class MessagingResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    DestinationService destinations;

    @Inject
    SubscriberService subscribers;

    @GET
    @Path("destinations")
    @Operation(operationId = "messaging.destinations", summary = "Lists the broker's queues and topics")
    public Page<DestinationStatus> listDestinations() {
        return Page.ofAll(destinations.listDestinations(currentRequest.getCaller()));
    }

    @GET
    @Path("subscribers")
    @Operation(operationId = "messaging.subscribers", summary = "Lists the listeners")
    public Page<SubscriberStatus> listSubscribers() {
        return Page.ofAll(subscribers.listSubscribers(currentRequest.getCaller()));
    }

    @POST
    @Path("subscribers/{name}/pause")
    @Operation(operationId = "messaging.pause", summary = "Pauses a listener on every server")
    @APIResponse(responseCode = "204", description = "The listener is paused.")
    public void pauseSubscriber(@PathParam("name") String name) {
        subscribers.pauseSubscriber(currentRequest.getCaller(), name);
    }

    @POST
    @Path("subscribers/{name}/resume")
    @Operation(operationId = "messaging.resume", summary = "Resumes a listener")
    @APIResponse(responseCode = "204", description = "The listener is resumed.")
    public void resumeSubscriber(@PathParam("name") String name) {
        subscribers.resumeSubscriber(currentRequest.getCaller(), name);
    }
}
