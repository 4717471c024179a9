package org.novaris.platform.messaging.subscription;

import jakarta.jms.JMSException;
import jakarta.jms.Queue;
import jakarta.jms.Topic;
import javax.naming.InitialContext;
import javax.naming.NamingException;

/**
 * A destination as {@code server.xml} defines it.
 *
 * @param type {@code queue} or {@code topic}
 * @param physicalName the name in the broker; empty if {@code jndiName} is not bound to a destination of this type
 */
record ConfiguredDestination(String jndiName, String type, String physicalName) {
    static final String QUEUE = "queue";
    static final String TOPIC = "topic";

    static ConfiguredDestination lookUpQueue(String jndiName) {
        return new ConfiguredDestination(jndiName, QUEUE, lookUpPhysicalName(jndiName, QUEUE));
    }

    static ConfiguredDestination lookUpTopic(String jndiName) {
        return new ConfiguredDestination(jndiName, TOPIC, lookUpPhysicalName(jndiName, TOPIC));
    }

    @SuppressWarnings("BanJNDI") // The JNDI names are constants of the modules.
    private static String lookUpPhysicalName(String jndiName, String type) {
        try {
            return type.equals(TOPIC)
                    ? InitialContext.<Topic>doLookup(jndiName).getTopicName()
                    : InitialContext.<Queue>doLookup(jndiName).getQueueName();
        } catch (NamingException | JMSException | ClassCastException _) {
            return "";
        }
    }
}
