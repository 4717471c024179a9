package org.novaris.broker;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.region.Destination;
import org.apache.activemq.broker.region.DurableTopicSubscription;
import org.apache.activemq.broker.region.MessageReference;
import org.apache.activemq.broker.region.Subscription;
import org.apache.activemq.broker.region.Topic;
import org.apache.activemq.broker.region.policy.DispatchPolicy;
import org.apache.activemq.broker.region.virtual.VirtualTopic;
import org.apache.activemq.broker.region.virtual.VirtualTopicInterceptor;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.Message;

/**
 * A Virtual Topic that skips a consumer group or durable subscription with {@code cap} pending messages, so that an
 * abandoned consumer cannot fill the store. Broker XML refers to this class and its constructor parameters by name.
 */
public final class CappedVirtualTopic extends VirtualTopic {
    private static final System.Logger LOG = System.getLogger(CappedVirtualTopic.class.getName());

    private final long cap;
    private final Pattern groupNamePattern;
    private final Set<String> reportedConsumers = ConcurrentHashMap.newKeySet();

    public CappedVirtualTopic(String name, long cap) {
        this.cap = cap;
        // A group's name becomes the source of its dead letters, which the database must be able to store and index.
        this.groupNamePattern = Pattern.compile("Consumer\\.[^.*>,\\p{Cntrl}]{1,200}\\." + Pattern.quote(name));
        setName(name);
    }

    /** Returns whether {@code destination} is this topic or the queue of exactly one of its consumer groups. */
    boolean isTopicOrGroup(ActiveMQDestination destination) {
        return destination.isQueue()
                ? groupNamePattern.matcher(destination.getPhysicalName()).matches()
                : destination.equals(getVirtualDestination());
    }

    @Override
    public Destination intercept(Destination topic) {
        if (BrokerStatus.unwrapDestination(topic) instanceof Topic regionTopic) {
            DispatchPolicy delegate = regionTopic.getDispatchPolicy();
            regionTopic.setDispatchPolicy((message, context, subscriptions) ->
                    delegate.dispatch(message, context, skipFullSubscriptions(message, subscriptions)));
        }
        return new VirtualTopicInterceptor(topic, this) {
            @Override
            protected boolean shouldDispatch(Broker broker, Message message, Destination group) throws IOException {
                return super.shouldDispatch(broker, message, group)
                        && hasCapacity(
                                group.getName(),
                                group.getDestinationStatistics().getMessages().getCount());
            }
        };
    }

    /**
     * Returns the {@code subscriptions} that are below {@code cap}. A full subscription acknowledges {@code message} as
     * unmatched, so that the store can delete it.
     */
    private List<Subscription> skipFullSubscriptions(MessageReference message, List<Subscription> subscriptions)
            throws IOException {
        var recipients = new ArrayList<Subscription>();
        for (Subscription subscription : subscriptions) {
            if (subscription instanceof DurableTopicSubscription durable
                    && !hasCapacity(
                            "Durable subscription " + durable.getSubscriptionKey(),
                            durable.getPendingQueueSize() + (long) durable.getDispatchedQueueSize())) {
                durable.unmatched(message);
            } else {
                recipients.add(subscription);
            }
        }
        return recipients;
    }

    private boolean hasCapacity(String consumerName, long pendingCount) {
        if (pendingCount == 0) {
            reportedConsumers.remove(consumerName);
        } else if (pendingCount >= cap && reportedConsumers.add(consumerName)) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "{0} is full at {1} events, so new events are not delivered to it. Replay them when it has a consumer.",
                    consumerName,
                    cap);
        }
        return pendingCount < cap;
    }
}
