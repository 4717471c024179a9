package org.novaris.broker;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.activemq.advisory.AdvisorySupport;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.region.Destination;
import org.apache.activemq.broker.region.DestinationFilter;
import org.apache.activemq.broker.region.Queue;
import org.apache.activemq.broker.region.virtual.CompositeTopic;
import org.apache.activemq.broker.region.virtual.FilteredDestination;
import org.apache.activemq.broker.region.virtual.VirtualDestinationInterceptor;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ActiveMQQueue;
import org.apache.activemq.command.Message;
import org.jspecify.annotations.Nullable;

/** A broker's routes and destination depths. {@code novaris-platform} deserializes this record from JSON. */
record BrokerStatus(
        @JsonProperty("intakeQueue") String intakeQueue,
        @JsonProperty("replyQueue") String replyQueue,
        @JsonProperty("routes") List<Route> routes,
        @JsonProperty("destinations") List<Depth> destinations) {
    record Route(
            @JsonProperty("topic") String topic,
            @JsonProperty("queue") String queue,
            @JsonProperty("selector") String selector) {}

    record Depth(
            @JsonProperty("name") String name,
            @JsonProperty("type") String type,
            @JsonProperty("pending") long pending,
            @JsonProperty("consumers") long consumers,
            @JsonProperty("oldestAgeSeconds") @Nullable Long oldestAgeSeconds) {}

    static BrokerStatus of(BrokerService broker, ActiveMQQueue intake, ActiveMQQueue replies) {
        var routes = findVirtualDestinations(broker, CompositeTopic.class).flatMap(BrokerStatus::listRoutes);
        var destinations = broker.getRegionBroker().getDestinationMap().values().stream()
                .filter(destination -> isReportable(destination.getActiveMQDestination()))
                .map(BrokerStatus::calculateDepth);
        return new BrokerStatus(
                intake.getPhysicalName(), replies.getPhysicalName(), routes.toList(), destinations.toList());
    }

    static <T> Stream<T> findVirtualDestinations(BrokerService broker, Class<T> type) {
        return Arrays.stream(broker.getDestinationInterceptors())
                .filter(VirtualDestinationInterceptor.class::isInstance)
                .flatMap(interceptor ->
                        Arrays.stream(((VirtualDestinationInterceptor) interceptor).getVirtualDestinations()))
                .filter(type::isInstance)
                .map(type::cast);
    }

    private static Stream<Route> listRoutes(CompositeTopic topic) {
        Collection<?> targets = topic.getForwardTo();
        return targets.stream()
                .filter(FilteredDestination.class::isInstance)
                .map(FilteredDestination.class::cast)
                .map(target ->
                        new Route(topic.getName(), target.getDestination().getPhysicalName(), target.getSelector()));
    }

    private static boolean isReportable(ActiveMQDestination name) {
        return !name.isTemporary()
                && !name.equals(BrokerStatusFilter.REQUEST_QUEUE)
                && !name.equals(StoreReportFilter.TOPIC)
                && !name.isPattern()
                && !AdvisorySupport.isAdvisoryTopic(name);
    }

    /** For a topic, the depth is the largest backlog of any subscription. */
    private static Depth calculateDepth(Destination destination) {
        var statistics = destination.getDestinationStatistics();
        long consumerCount = statistics.getConsumers().getCount();
        if (unwrapDestination(destination) instanceof Queue queue) {
            return new Depth(
                    queue.getName(),
                    "queue",
                    statistics.getMessages().getCount(),
                    consumerCount,
                    getOldestAgeSeconds(queue));
        }
        long maxBacklog = destination.getConsumers().stream()
                .mapToLong(subscriber -> subscriber.getPendingQueueSize() + (long) subscriber.getDispatchedQueueSize())
                .max()
                .orElse(0);
        return new Depth(destination.getName(), "topic", maxBacklog, consumerCount, null);
    }

    private static @Nullable Long getOldestAgeSeconds(Queue queue) {
        List<Message> oldestMessages = new ArrayList<>();
        queue.doBrowse(oldestMessages, 1);
        return oldestMessages.isEmpty()
                ? null
                : (System.currentTimeMillis() - oldestMessages.getFirst().getBrokerInTime()) / 1000;
    }

    static Destination unwrapDestination(Destination destination) {
        return destination instanceof DestinationFilter filter ? unwrapDestination(filter.getNext()) : destination;
    }
}
