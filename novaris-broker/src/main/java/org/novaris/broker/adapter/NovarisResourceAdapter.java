package org.novaris.broker.adapter;

import jakarta.jms.JMSException;
import jakarta.resource.ResourceException;
import jakarta.resource.spi.ActivationSpec;
import jakarta.resource.spi.BootstrapContext;
import jakarta.resource.spi.ResourceAdapterInternalException;
import jakarta.resource.spi.endpoint.MessageEndpointFactory;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.management.JMException;
import javax.management.ObjectName;
import javax.management.StandardMBean;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.ActiveMQSslConnectionFactory;
import org.apache.activemq.ra.ActiveMQActivationSpec;
import org.apache.activemq.ra.ActiveMQConnectionRequestInfo;
import org.apache.activemq.ra.ActiveMQResourceAdapter;
import org.apache.activemq.ra.MessageActivationSpec;
import org.apache.activemq.transport.Transport;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;
import org.novaris.broker.BrokerLoader;
import org.springframework.core.NestedExceptionUtils;

/**
 * Extends ActiveMQ's resource adapter with an embedded broker that reads its variables from {@code server.xml}. The
 * broker runs only if the server URL is {@code embeddedBroker}, and the adapter fails to start if the broker does.
 */
public class NovarisResourceAdapter extends ActiveMQResourceAdapter {
    private transient @Nullable EmbeddedBroker embeddedBroker;

    @Override
    public void start(BootstrapContext context) throws ResourceAdapterInternalException {
        if (BrokerUrl.EMBEDDED.equals(getServerUrl())) {
            // Only this process authenticates as the server, so a random password that is not persisted suffices.
            setPassword(UUID.randomUUID().toString());
            embeddedBroker = startBroker();
            // Without waitForStart, a listener that reconnects could reach a broker that has not finished starting.
            setServerUrl("vm://" + embeddedBroker.getBrokerName() + "?create=false&waitForStart=100");
        }
        setServerUrl(BrokerUrl.addDefaultOptions(getServerUrl()));
        try {
            registerMBean("type=MessageCodec", new StandardMBean(new MessageCodec(), MessageCodecMBean.class));
        } catch (JMException e) {
            throw new ResourceAdapterInternalException(e);
        }
        super.start(context);
    }

    /** Registers the validation result of {@code spec} as the MBean {@code org.novaris:type=Listener,name=BEAN}. */
    @Override
    public void endpointActivation(MessageEndpointFactory bean, ActivationSpec spec) throws ResourceException {
        var listener = ActivationSpecStatus.of((ActiveMQActivationSpec) spec);
        try {
            registerMBean("type=Listener,name=" + bean.getEndpointClass().getSimpleName(), listener);
        } catch (JMException e) {
            throw new ResourceException(e);
        }
        if (listener.getValidationError().isEmpty()) {
            super.endpointActivation(bean, spec);
        }
    }

    private static void registerMBean(String keyProperties, Object mbean) throws JMException {
        var name = new ObjectName("org.novaris:" + keyProperties);
        var server = ManagementFactory.getPlatformMBeanServer();
        if (server.isRegistered(name)) {
            server.unregisterMBean(name);
        }
        server.registerMBean(mbean, name);
    }

    /** Creates the factory for MDB connections. Producers use the connection factory of {@code server.xml} instead. */
    @Override
    protected ActiveMQConnectionFactory createConnectionFactory(
            ActiveMQConnectionRequestInfo settings, MessageActivationSpec spec) {
        var factory = new ActiveMQSslConnectionFactory() {
            @Override
            protected Transport createTransport() throws JMSException {
                return new QuickAcknowledgements(super.createTransport());
            }
        };
        settings.configure(factory, spec);
        return factory;
    }

    @Override
    public void stop() {
        super.stop();
        if (embeddedBroker != null) {
            embeddedBroker.close();
        }
    }

    /** Reads a password without expression expansion, unless its whole value is a reference to another variable. */
    private static Optional<String> readVariable(Config variables, String name) {
        return StreamSupport.stream(variables.getConfigSources().spliterator(), false)
                .flatMap(source -> Stream.ofNullable(name.endsWith(".password") ? source.getValue(name) : null))
                .findFirst()
                .filter(literal -> !literal.matches("\\$\\{[\\w.]+}"))
                .or(() -> variables.getOptionalValue(name, String.class));
    }

    private EmbeddedBroker startBroker() throws ResourceAdapterInternalException {
        ClassLoader previousClassLoader = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(getClass().getClassLoader());
        try {
            Config variables = ConfigProvider.getConfig();
            return new EmbeddedBroker(() -> BrokerLoader.loadBroker(
                    Path.of(variables.getValue("novaris.broker.file", String.class)),
                    name -> name.equals("novaris.broker.password")
                            ? Optional.of(getPassword())
                            : readVariable(variables, name)));
        } catch (Exception e) {
            throw new ResourceAdapterInternalException(
                    "The broker did not start: "
                            + NestedExceptionUtils.getMostSpecificCause(e).getMessage(),
                    e);
        } finally {
            Thread.currentThread().setContextClassLoader(previousClassLoader);
        }
    }
}
