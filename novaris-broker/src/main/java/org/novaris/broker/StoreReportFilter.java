package org.novaris.broker;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.region.Subscription;
import org.apache.activemq.command.ActiveMQTopic;
import org.apache.activemq.command.ConsumerInfo;
import org.apache.activemq.store.PersistenceAdapter;
import org.jspecify.annotations.Nullable;
import org.novaris.common.io.AtomicFiles;

/**
 * Publishes the identity and the backlog of this broker's store whenever a consumer subscribes to {@link #TOPIC}.
 * Network bridges propagate a subscription to every broker, so a server receives all reports on one connection.
 */
final class StoreReportFilter extends BrokerFilter {
    static final ActiveMQTopic TOPIC = new ActiveMQTopic("novaris.broker.stores");

    /**
     * The JSON body of a report, which {@code novaris-platform} deserializes.
     *
     * @param backlogAgeSeconds the age of the oldest message that Novaris has not consumed; null if there is none
     */
    record StoreReport(
            @JsonProperty("storeId") String storeId,
            @JsonProperty("brokerName") String brokerName,
            @JsonProperty("backlogAgeSeconds") @Nullable Long backlogAgeSeconds) {}

    private final JsonSender sender = new JsonSender();
    private final Permissions permissions;
    private final Set<String> subscriberQueues;
    private volatile String storeId = "";

    StoreReportFilter(Broker next, Permissions permissions, Set<String> subscriberQueues) {
        super(next);
        this.permissions = permissions;
        this.subscriberQueues = subscriberQueues;
    }

    @Override
    public void start() throws Exception {
        storeId = loadStoreId(getBrokerService().getPersistenceAdapter());
        super.start();
    }

    /** An empty store gets a new id even if the id file remains, as it does when only the journal is deleted. */
    private static String loadStoreId(PersistenceAdapter store) throws IOException {
        Path file = store.getDirectory().toPath().resolve("store-id");
        if (!Files.exists(file) || store.getDestinations().isEmpty()) {
            AtomicFiles.writeString(file, UUID.randomUUID().toString());
        }
        return Files.readString(file);
    }

    @Override
    public Subscription addConsumer(ConnectionContext context, ConsumerInfo consumer) throws Exception {
        Subscription subscription = super.addConsumer(context, consumer);
        if (TOPIC.equals(consumer.getDestination())) {
            var report = new StoreReport(storeId, getBrokerName(), getBacklogAgeSeconds());
            sender.sendJson(getBrokerService(), TOPIC, null, report);
        }
        return subscription;
    }

    private @Nullable Long getBacklogAgeSeconds() {
        BrokerStatus status = BrokerStatus.of(getBrokerService(), permissions.intakeQueue(), permissions.replyQueue());
        return status.destinations().stream()
                .filter(depth -> depth.pending() > 0 && isConsumedByNovaris(depth, status))
                // A topic has no age, and a negative age follows a clock change. Both map to Long.MAX_VALUE.
                .map(depth -> requireNonNullElse(depth.oldestAgeSeconds(), -1L))
                .map(age -> age < 0 ? Long.MAX_VALUE : age)
                .max(Long::compare)
                .orElse(null);
    }

    /** A built-in subscriber whose selector is FALSE consumes from the topic instead of its queue. */
    private boolean isConsumedByNovaris(BrokerStatus.Depth depth, BrokerStatus status) {
        if (depth.type().equals("queue")) {
            return subscriberQueues.contains(depth.name()) || depth.name().startsWith("DLQ.");
        }
        return status.routes().stream()
                .anyMatch(route -> route.topic().equals(depth.name())
                        && route.selector().strip().equalsIgnoreCase("FALSE"));
    }
}
