package org.novaris.broker.adapter;

import jakarta.jms.Queue;
import jakarta.jms.Topic;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.ra.ActiveMQActivationSpec;

/** Validates an activation spec, because ActiveMQ silently accepts several configuration errors. */
record ActivationSpecStatus(String getDestination, String getBindingType, String getValidationError)
        implements ListenerMXBean {
    @SuppressWarnings("BanJNDI") // The JNDI name comes from server.xml, not from user input.
    static ActivationSpecStatus of(ActiveMQActivationSpec spec) {
        if (!spec.isUseJndi()) {
            return createInvalid(
                    "it needs useJndi=\"true\", or it listens on a new queue named " + spec.getDestination());
        }
        ActiveMQDestination destination;
        try {
            destination = InitialContext.doLookup(spec.getDestination());
        } catch (NamingException | ClassCastException _) {
            return createInvalid(spec.getDestination() + " is not the id and jndiName of a jmsQueue or jmsTopic");
        }
        String type = (destination.isQueue() ? Queue.class : Topic.class).getName();
        if (!type.equals(spec.getDestinationType())) {
            return createInvalid("its destinationType is %s, but %s is a %s"
                    .formatted(spec.getDestinationType(), spec.getDestination(), type));
        }
        if (spec.getMessageSelector() != null && destination.isQueue()) {
            return createInvalid(
                    "a messageSelector leaves the other messages of the queue unconsumed; use a novaris.selector variable");
        }
        String bindingType = destination.isQueue() ? "queue" : spec.isDurableSubscription() ? "durable topic" : "topic";
        return new ActivationSpecStatus(destination.getPhysicalName(), bindingType, "");
    }

    private static ActivationSpecStatus createInvalid(String validationError) {
        return new ActivationSpecStatus("", "", validationError);
    }
}
