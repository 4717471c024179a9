package org.novaris.broker;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerPlugin;
import org.apache.activemq.broker.region.virtual.VirtualDestinationInterceptor;
import org.apache.activemq.command.ActiveMQQueue;
import org.apache.activemq.security.AuthorizationBroker;
import org.novaris.common.account.AccountsFile;

/**
 * Installs the broker filters that Novaris requires. Broker XML refers to this class and its components by name.
 *
 * @param dataFolder the data directory, which contains the accounts file
 * @param serverUser the account of the Novaris servers and of network bridges
 * @param queues the queue names, keyed by variable name
 */
public record NovarisPlugin(String dataFolder, String serverUser, String serverPassword, Map<String, String> queues)
        implements BrokerPlugin {

    public NovarisPlugin {
        if (Set.copyOf(queues.values()).size() < queues.size()) {
            throw new IllegalArgumentException(
                    "The novaris.queue variables must have distinct values, but are " + queues);
        }
    }

    @Override
    public Broker installPlugin(Broker broker) {
        var permissions = new Permissions(
                getQueue("novaris.queue.intake"), getQueue("novaris.queue.reply"), findEventTopics(broker));
        var accounts = new AccountsFile(Path.of(dataFolder));
        // Each filter wraps the previous one, so a command passes through them in reverse order.
        broker = new QueueRenameFilter(broker, queues);
        broker = new BrokerStatusFilter(broker, permissions);
        broker = new StoreReportFilter(broker, permissions, getSubscriberQueues());
        broker = new SenderIdentityFilter(broker, serverUser, permissions.intakeQueue());
        broker = new SubscriptionLimitFilter(broker, permissions.eventTopics());
        broker = new AuthorizationBroker(broker, permissions);
        broker = new AdminAuthorizationFilter(broker);
        broker = new AccountRevocationFilter(broker, accounts);
        return new AuthenticationFilter(broker, accounts, serverUser, serverPassword);
    }

    private static List<CappedVirtualTopic> findEventTopics(Broker broker) {
        return Arrays.stream(broker.getBrokerService().getDestinationInterceptors())
                .filter(VirtualDestinationInterceptor.class::isInstance)
                .flatMap(routes -> Arrays.stream(((VirtualDestinationInterceptor) routes).getVirtualDestinations()))
                .filter(CappedVirtualTopic.class::isInstance)
                .map(CappedVirtualTopic.class::cast)
                .toList();
    }

    private Set<String> getSubscriberQueues() {
        var names = new HashSet<>(queues.values());
        names.remove(getQueue("novaris.queue.reply").getPhysicalName());
        return names;
    }

    private ActiveMQQueue getQueue(String variable) {
        return new ActiveMQQueue(requireNonNull(queues.get(variable), variable));
    }

    /** Omits {@code serverPassword}. */
    @Override
    public String toString() {
        return "NovarisPlugin" + queues;
    }
}
