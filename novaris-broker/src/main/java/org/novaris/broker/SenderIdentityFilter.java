package org.novaris.broker;

import java.util.Arrays;
import java.util.List;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ProducerBrokerExchange;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ActiveMQQueue;
import org.apache.activemq.command.Message;

/**
 * Sets {@code JMSXUserID} of each message to the sender's account. Redirects an external client's claim to {@link
 * #PARTNER_CLAIMS}, and overrides its delivery mode and expiration so that it is persistent and never expires.
 */
final class SenderIdentityFilter extends BrokerFilter {
    /** Unlike the intake queue, this one is never paused: a server moves each claim into the database on arrival. */
    static final ActiveMQQueue PARTNER_CLAIMS = new ActiveMQQueue("novaris.broker.partnerClaims");

    private final String serverUser;
    private final ActiveMQQueue intakeQueue;

    SenderIdentityFilter(Broker next, String serverUser, ActiveMQQueue intakeQueue) {
        super(next);
        this.serverUser = serverUser;
        this.intakeQueue = intakeQueue;
    }

    @Override
    public void send(ProducerBrokerExchange exchange, Message message) throws Exception {
        var context = exchange.getConnectionContext();
        String sender = context.getSecurityContext().getUserName();
        if (context.getSecurityContext().isBrokerContext()) {
            // The broker is moving a message to a dead-letter queue or a renamed queue, so JMSXUserID must not change.
            super.send(exchange, message);
            return;
        }
        if (!sender.equals(serverUser)) {
            message.setUserID(sender);
            if (message.getProperty("JMSXUserID") != null) {
                message.removeProperty("JMSXUserID");
            }
            message.setDestination(redirectIntake(message.getDestination()));
            if (includesPartnerClaimsQueue(message.getDestination())) {
                message.setPersistent(true);
                message.setExpiration(0);
            }
        } else if (message.getUserID() == null || !context.isNetworkConnection()) {
            // A network bridge authenticates as serverUser, but retains the JMSXUserID that the first broker set.
            message.setUserID(sender);
        }
        super.send(exchange, message);
    }

    private ActiveMQDestination redirectIntake(ActiveMQDestination destination) {
        if (!destination.isComposite()) {
            return destination.equals(intakeQueue) ? PARTNER_CLAIMS : destination;
        }
        ActiveMQDestination redirected = destination.createDestination(destination.getPhysicalName());
        redirected.setCompositeDestinations(Arrays.stream(destination.getCompositeDestinations())
                .map(this::redirectIntake)
                .toArray(ActiveMQDestination[]::new));
        return redirected;
    }

    private static boolean includesPartnerClaimsQueue(ActiveMQDestination destination) {
        return destination.isComposite()
                ? List.of(destination.getCompositeDestinations()).contains(PARTNER_CLAIMS)
                : destination.equals(PARTNER_CLAIMS);
    }
}
