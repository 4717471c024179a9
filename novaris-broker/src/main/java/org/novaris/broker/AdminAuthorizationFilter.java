package org.novaris.broker;

import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.region.Subscription;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ConsumerInfo;
import org.apache.activemq.command.DestinationInfo;
import org.apache.activemq.command.RemoveSubscriptionInfo;
import org.apache.activemq.command.TransactionId;
import org.apache.activemq.security.SecurityContext;
import org.jspecify.annotations.Nullable;

/**
 * Restricts administrative commands to operators. ActiveMQ's own authorization lets any account that may create a
 * destination delete it too, and lets any account replace or remove any durable subscription or list prepared
 * transactions.
 */
final class AdminAuthorizationFilter extends BrokerFilter {
    AdminAuthorizationFilter(Broker next) {
        super(next);
    }

    @Override
    public void addDestinationInfo(ConnectionContext context, DestinationInfo info) throws Exception {
        requireOperator(context);
        super.addDestinationInfo(context, info);
    }

    @Override
    public void removeDestinationInfo(ConnectionContext context, DestinationInfo info) throws Exception {
        requireOperator(context);
        super.removeDestinationInfo(context, info);
    }

    @Override
    public void removeDestination(ConnectionContext context, ActiveMQDestination destination, long timeout)
            throws Exception {
        requireOperator(context);
        super.removeDestination(context, destination, timeout);
    }

    @Override
    public Subscription addConsumer(ConnectionContext context, ConsumerInfo info) throws Exception {
        if (info.isDurable()) {
            requireSubscriptionOwner(context, context.getClientId());
        }
        return super.addConsumer(context, info);
    }

    @Override
    public void removeSubscription(ConnectionContext context, RemoveSubscriptionInfo info) throws Exception {
        requireSubscriptionOwner(context, info.getClientId());
        super.removeSubscription(context, info);
    }

    @Override
    public TransactionId[] getPreparedTransactions(ConnectionContext context) throws Exception {
        requireOperator(context);
        return super.getPreparedTransactions(context);
    }

    /** An account name contains no colon, so {@code clientId} identifies at most one subscriber. */
    private static void requireSubscriptionOwner(ConnectionContext context, @Nullable String clientId) {
        SecurityContext caller = context.getSecurityContext();
        if (caller == null || !caller.contains(Permissions.SUBSCRIBERS) || caller.contains(Permissions.OPERATORS)) {
            requireOperator(context);
        } else if (clientId == null || !(clientId + ":").startsWith(caller.getUserName() + ":")) {
            throw new SecurityException("A durable subscription requires the client ID '%1$s' or the prefix '%1$s:'."
                    .formatted(caller.getUserName()));
        }
    }

    private static void requireOperator(ConnectionContext context) {
        SecurityContext caller = context.getSecurityContext();
        if (caller == null || !(caller.isBrokerContext() || caller.contains(Permissions.OPERATORS))) {
            throw new SecurityException("This broker command requires the role operator.");
        }
    }
}
