package org.novaris.broker;

import com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ActiveMQTextMessage;
import org.apache.activemq.command.MessageId;
import org.apache.activemq.command.ProducerId;
import org.apache.activemq.util.BrokerSupport;
import org.apache.activemq.util.IdGenerator;
import org.apache.activemq.util.LongSequenceGenerator;
import org.jspecify.annotations.Nullable;

/** A producer inside the broker, which sends non-persistent text messages in JSON. */
final class JsonSender {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ProducerId producer = new ProducerId(new IdGenerator().generateId() + ":0");
    private final LongSequenceGenerator sequence = new LongSequenceGenerator();

    void sendJson(BrokerService broker, ActiveMQDestination destination, @Nullable String correlationId, Object body)
            throws Exception {
        var message = new ActiveMQTextMessage();
        message.setProducerId(producer);
        message.setMessageId(new MessageId(producer, sequence.getNextSequenceId()));
        message.setCorrelationId(correlationId);
        message.setText(JSON.writeValueAsString(body));
        BrokerSupport.resendNoCopy(broker.getAdminConnectionContext(), message, destination);
    }
}
