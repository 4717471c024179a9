package org.novaris.platform.messaging.subscription;

import static java.util.Comparator.comparing;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.novaris.api.messaging.DestinationStatus;
import org.novaris.common.account.Role;
import org.novaris.platform.messaging.jms.AsyncMessageSender;
import org.novaris.platform.request.Caller;

/** Reports the queue depths of the broker to which this server is connected. */
@ApplicationScoped
public class DestinationService {
    @Inject
    BrokerStatusClient brokerStatusClient;

    @Inject
    SubscriptionRegistry registry;

    /** Returns the subscriptions' destinations first, then all others sorted by name. */
    public List<DestinationStatus> listDestinations(Caller caller) {
        caller.requireAnyRole(Role.OPERATOR);
        BrokerStatus brokerStatus =
                brokerStatusClient.fetchStatus().orElseThrow(AsyncMessageSender::createBrokerUnavailableError);
        var otherDestinations = new ArrayList<>(brokerStatus.destinations());
        var destinations = new ArrayList<DestinationStatus>();
        for (ConfiguredDestination configured : registry.lookUpDestinations()) {
            DestinationStatus status = brokerStatus.getDestinationStatus(configured.physicalName(), configured.type());
            otherDestinations.remove(status);
            destinations.add(new DestinationStatus(
                    status.name(),
                    configured.jndiName(),
                    status.type(),
                    status.pending(),
                    status.consumers(),
                    status.oldestAgeSeconds()));
        }
        otherDestinations.sort(comparing(DestinationStatus::name));
        destinations.addAll(otherDestinations);
        return destinations;
    }
}
