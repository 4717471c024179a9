package org.novaris.web.console.messaging;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;
import org.novaris.api.messaging.DestinationStatus;
import org.novaris.api.messaging.SubscriberStatus;
import org.novaris.platform.messaging.outbox.Outbox;
import org.novaris.platform.messaging.subscription.DestinationService;
import org.novaris.platform.messaging.subscription.ListenerLifecycleManager;
import org.novaris.platform.messaging.subscription.SubscriberService;
import org.novaris.platform.messaging.subscription.Subscription;
import org.novaris.platform.messaging.subscription.SubscriptionRegistry;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.View;

/** Shows the destinations with their subscribers, and pauses and resumes a subscriber. */
@Path("messaging")
@Produces(TEXT_HTML)
@ApplicationScoped
public class DestinationController {
    /**
     * The model of the destination page.
     *
     * @param destinations empty while the broker is unavailable
     * @param displayedPauseState the result of {@link #formatPauseState} on the page that sent this poll
     */
    public record DestinationPage(
            List<Subscription> subscriptions,
            List<DestinationStatus> destinations,
            List<SubscriberStatus> subscribers,
            long unpublishedCount,
            List<String> errors,
            String displayedPauseState) {
        public @Nullable DestinationStatus findDestination(String jndiName) {
            return destinations.stream()
                    .filter(destination -> jndiName.equals(destination.jndiName()))
                    .findAny()
                    .orElse(null);
        }

        public List<Subscription> listRequestSubscriptions() {
            return subscriptions.stream().filter(Subscription::isRequestReply).toList();
        }

        /** Groups the topic subscriptions by the JNDI name of their topic. */
        public Map<String, List<Subscription>> groupSubscriptionsByTopic() {
            return subscriptions.stream()
                    .filter(subscription -> subscription.topicJndiName() != null)
                    .collect(Collectors.groupingBy(
                            Subscription::topicJndiName, LinkedHashMap::new, Collectors.toList()));
        }

        public SubscriberStatus getStatus(Subscription subscription) {
            return subscribers.stream()
                    .filter(status -> status.name().equals(subscription.name()))
                    .findAny()
                    .orElseThrow();
        }

        /** Returns a token that changes whenever a subscriber is paused or resumed. */
        public String formatPauseState() {
            return subscribers.stream()
                    .map(status -> status.paused() ? String.valueOf(status.changedAt()) : "running")
                    .collect(Collectors.joining(","));
        }

        /** Returns the destinations without a JNDI name, such as consumer group queues and partners' reply queues. */
        public List<DestinationStatus> listExternalDestinations() {
            return destinations.stream()
                    .filter(destination -> destination.jndiName() == null)
                    .toList();
        }
    }

    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Inject
    Redirects redirects;

    @Inject
    DestinationService destinations;

    @Inject
    SubscriberService subscribers;

    @Inject
    ListenerLifecycleManager listeners;

    @Inject
    Outbox outbox;

    @Inject
    SubscriptionRegistry registry;

    @GET
    public View showDestinations() {
        List<SubscriberStatus> subscriberStatuses = subscribers.listSubscribers(request.getCaller());
        List<String> errors = new ArrayList<>(listeners.getReadinessErrors());
        List<DestinationStatus> destinationStatuses = List.of();
        try {
            destinationStatuses = destinations.listDestinations(request.getCaller());
        } catch (Refusal brokerUnavailable) {
            errors.add(brokerUnavailable.problem().detail());
        }
        return new View(
                "messaging/destinations",
                new DestinationPage(
                        registry.listSubscriptions(),
                        destinationStatuses,
                        subscriberStatuses,
                        outbox.countUnpublishedEvents(),
                        errors,
                        form.getText("pauseState")));
    }

    /** Sets no flash message, because that would still say "paused" after another operator has resumed. */
    @POST
    @Path("subscribers/{name}/pause")
    public Response pauseSubscriber(@PathParam("name") String name) {
        subscribers.pauseSubscriber(request.getCaller(), name);
        return redirects.reloadPage();
    }

    @POST
    @Path("subscribers/{name}/resume")
    public Response resumeSubscriber(@PathParam("name") String name) {
        subscribers.resumeSubscriber(request.getCaller(), name);
        return redirects.reloadPage();
    }
}
