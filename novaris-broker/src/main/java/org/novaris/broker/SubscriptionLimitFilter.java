package org.novaris.broker;

import jakarta.jms.ResourceAllocationException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.region.RegionBroker;
import org.apache.activemq.broker.region.Subscription;
import org.apache.activemq.broker.region.TopicRegion;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ConsumerInfo;
import org.apache.activemq.security.SecurityContext;
import org.apache.activemq.util.SubscriptionKey;

/**
 * Limits the number of consumer groups and durable subscriptions. {@link CappedVirtualTopic} limits the backlog of each,
 * but an unlimited number of them could still fill the store. Operators are exempt.
 */
final class SubscriptionLimitFilter extends BrokerFilter {
    private static final int MAX_SUBSCRIPTIONS = 32;

    private final List<CappedVirtualTopic> eventTopics;

    SubscriptionLimitFilter(Broker next, List<CappedVirtualTopic> eventTopics) {
        super(next);
        this.eventTopics = eventTopics;
    }

    @Override
    public Subscription addConsumer(ConnectionContext context, ConsumerInfo info) throws Exception {
        SecurityContext caller = context.getSecurityContext();
        if ((info.isDurable() || isGroup(info.getDestination()))
                && !caller.isBrokerContext()
                && !caller.contains(Permissions.OPERATORS)) {
            requireCapacity(
                    info.isDurable()
                            ? new SubscriptionKey(context.getClientId(), info.getSubscriptionName())
                            : info.getDestination());
        }
        return super.addConsumer(context, info);
    }

    /** @param subscriptionId the key of a durable subscription, or the queue of a consumer group */
    private void requireCapacity(Object subscriptionId) throws ResourceAllocationException {
        var regionBroker = (RegionBroker) getBrokerService().getRegionBroker();
        Set<Object> existingIds = new HashSet<>(((TopicRegion) regionBroker.getTopicRegion())
                .getDurableSubscriptions()
                .keySet());
        regionBroker.getDestinationMap().keySet().stream().filter(this::isGroup).forEach(existingIds::add);
        if (existingIds.size() >= MAX_SUBSCRIPTIONS && !existingIds.contains(subscriptionId)) {
            throw new ResourceAllocationException(
                    "The broker has reached its limit of %d consumer groups and durable subscriptions. An operator can create %s."
                            .formatted(MAX_SUBSCRIPTIONS, subscriptionId));
        }
    }

    private boolean isGroup(ActiveMQDestination destination) {
        return destination.isQueue() && eventTopics.stream().anyMatch(topic -> topic.isTopicOrGroup(destination));
    }
}
