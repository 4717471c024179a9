package org.novaris.policy.publishing;

import jakarta.annotation.Resource;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import jakarta.jms.Topic;
import java.util.List;
import java.util.Map;
import org.novaris.platform.messaging.outbox.PublishedEvent;

/** Sends a batch of events to the topic in one transaction, so that the broker needs one fsync for the batch. */
@Stateless
public class PolicyEventPublisherBean {
    public static final String TOPIC_JNDI_NAME = "jms/novaris/policyEventsTopic";

    @Resource(lookup = "jms/novaris/connectionFactory")
    ConnectionFactory connectionFactory;

    @Resource(lookup = TOPIC_JNDI_NAME)
    Topic topic;

    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public void publishEvents(List<PublishedEvent> events) throws JMSException {
        try (Connection connection = connectionFactory.createConnection();
                Session session = connection.createSession(true, Session.SESSION_TRANSACTED);
                MessageProducer producer = session.createProducer(topic)) {
            for (PublishedEvent event : events) {
                TextMessage message = session.createTextMessage(event.json());
                for (Map.Entry<String, String> property :
                        event.stored().getProperties().entrySet()) {
                    message.setStringProperty(property.getKey(), property.getValue());
                }
                producer.send(message);
            }
        }
    }
}
