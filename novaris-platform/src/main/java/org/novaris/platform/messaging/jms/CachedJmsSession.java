package org.novaris.platform.messaging.jms;

import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Session;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Caches a JMS session for one background thread, because opening a session costs more than sending many messages. After
 * a failure the connection is closed, and the next call opens a new one.
 *
 * @param <T> the producer or consumer that is cached with the session
 */
public final class CachedJmsSession<T> implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(CachedJmsSession.class.getName());

    @FunctionalInterface
    public interface ResourceFactory<T> {
        T createResource(Session session) throws JMSException;
    }

    @FunctionalInterface
    public interface SessionCallback<T> {
        void useSession(Session session, T resource) throws JMSException;
    }

    private record OpenSession<T>(Session session, T resource) {}

    private final ConnectionFactory connectionFactory;
    private final ResourceFactory<T> resourceFactory;
    private @Nullable Connection connection;
    private @Nullable OpenSession<T> openSession;

    public CachedJmsSession(ConnectionFactory connectionFactory, ResourceFactory<T> resourceFactory) {
        this.connectionFactory = connectionFactory;
        this.resourceFactory = resourceFactory;
    }

    public void runInSession(SessionCallback<T> callback) throws JMSException {
        try {
            if (openSession == null) {
                connection = connectionFactory.createConnection();
                connection.start();
                Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
                openSession = new OpenSession<>(session, resourceFactory.createResource(session));
            }
            callback.useSession(openSession.session(), openSession.resource());
        } catch (JMSException | RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public void close() {
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (JMSException e) {
            LOG.log(Level.FINE, "Closing the cached JMS connection failed.", e);
        } finally {
            connection = null;
            openSession = null;
        }
    }
}
