package org.novaris.platform.messaging.subscription;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/** Activates and deactivates the message-driven bean of {@code subscription} through Liberty's MBeans. */
record ListenerEndpoint(Subscription subscription) {
    private static final String APPLICATION_NAME = "novaris";
    private static final MBeanServer MBEAN_SERVER = ManagementFactory.getPlatformMBeanServer();

    /** Liberty can activate a listener only after the application has started. */
    static boolean isApplicationStarted() throws JMException {
        var application = new ObjectName(
                "WebSphere:service=com.ibm.websphere.application.ApplicationMBean,name=" + APPLICATION_NAME);
        return "STARTED".equals(MBEAN_SERVER.getAttribute(application, "State"));
    }

    /** Returns the element name and id under which an operator finds this listener in {@code server.xml}. */
    String describeActivationSpec() {
        return "jmsActivationSpec " + String.join("/", APPLICATION_NAME, subscription.moduleName(), getBeanName());
    }

    ListenerBinding resumeListener() {
        try {
            invokeEndpointControl("resume");
            var listener = new ObjectName("org.novaris:type=Listener,name=" + getBeanName());
            return new ListenerBinding(
                    (String) MBEAN_SERVER.getAttribute(listener, "Destination"),
                    (String) MBEAN_SERVER.getAttribute(listener, "BindingType"),
                    (String) MBEAN_SERVER.getAttribute(listener, "ValidationError"));
        } catch (JMException _) {
            return new ListenerBinding(
                    "",
                    "",
                    "Liberty cannot activate it. Check that destinationRef is the id of a jmsQueue or jmsTopic and"
                            + " that messageSelector is valid; J2CA8802E in the log gives the cause");
        }
    }

    void pauseListener() throws JMException {
        invokeEndpointControl("pause");
    }

    private String getBeanName() {
        return subscription.listenerClass().getSimpleName();
    }

    private void invokeEndpointControl(String operation) throws JMException {
        MBEAN_SERVER.invoke(
                new ObjectName("WebSphere:feature=kernel,name=ServerEndpointControl"),
                operation,
                new Object[] {String.join("#", APPLICATION_NAME, subscription.moduleName() + ".jar", getBeanName())},
                new String[] {String.class.getName()});
    }
}
