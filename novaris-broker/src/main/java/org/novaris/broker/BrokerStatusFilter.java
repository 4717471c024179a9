package org.novaris.broker;

import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ProducerBrokerExchange;
import org.apache.activemq.command.ActiveMQQueue;
import org.apache.activemq.command.Message;

/**
 * Replies to a message on {@link #REQUEST_QUEUE} with a {@link BrokerStatus}, so that a server can inspect any broker
 * over JMS.
 */
final class BrokerStatusFilter extends BrokerFilter {
    static final ActiveMQQueue REQUEST_QUEUE = new ActiveMQQueue("novaris.broker.survey");

    private final JsonSender sender = new JsonSender();
    private final Permissions permissions;

    BrokerStatusFilter(Broker next, Permissions permissions) {
        super(next);
        this.permissions = permissions;
    }

    @Override
    public void send(ProducerBrokerExchange exchange, Message message) throws Exception {
        if (!message.getDestination().equals(REQUEST_QUEUE) || message.getReplyTo() == null) {
            super.send(exchange, message);
            return;
        }
        BrokerStatus status = BrokerStatus.of(getBrokerService(), permissions.intakeQueue(), permissions.replyQueue());
        sender.sendJson(getBrokerService(), message.getReplyTo(), message.getCorrelationId(), status);
    }
}
