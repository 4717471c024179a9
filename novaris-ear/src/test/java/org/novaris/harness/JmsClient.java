package org.novaris.harness;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.Destination;
import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.util.ArrayList;
import java.util.List;
import org.apache.activemq.ActiveMQConnection;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.command.ActiveMQDestination;

/** An authenticated broker connection. A destination name denotes a queue unless it starts with {@code topic://}. */
public final class JmsClient implements AutoCloseable {
    private final ActiveMQConnection connection;
    private final Session session;

    public JmsClient(String url, User user) {
        this(url, user.getAccount(), User.PASSWORD);
    }

    public JmsClient(String url, String account, String password) {
        var factory = new ActiveMQConnectionFactory(url);
        // A synchronous send throws the broker's rejection, and returns only after the broker has the message.
        factory.setAlwaysSyncSend(true);
        try {
            connection = (ActiveMQConnection) factory.createConnection(account, password);
            connection.start();
            session = connection.createSession(Session.AUTO_ACKNOWLEDGE);
        } catch (JMSException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    public static ActiveMQDestination createDestination(String name) {
        return ActiveMQDestination.createDestination(name, ActiveMQDestination.QUEUE_TYPE);
    }

    public ActiveMQConnection getConnection() {
        return connection;
    }

    public Session getSession() {
        return session;
    }

    /** Creates a text message. {@code properties} alternates names and values. */
    public TextMessage createTextMessage(String body, String... properties) throws JMSException {
        TextMessage message = session.createTextMessage(body);
        for (int i = 0; i < properties.length; i += 2) {
            message.setStringProperty(properties[i], properties[i + 1]);
        }
        return message;
    }

    public void sendMessage(String name, String... bodies) throws JMSException {
        for (String body : bodies) {
            sendMessage(createDestination(name), createTextMessage(body));
        }
    }

    public void sendMessage(Destination destination, TextMessage message) throws JMSException {
        try (var producer = session.createProducer(destination)) {
            producer.send(message);
        }
    }

    public MessageConsumer createConsumer(String name) throws JMSException {
        return session.createConsumer(createDestination(name));
    }

    /** Waits for a consumer's next message. */
    public static TextMessage receiveMessage(MessageConsumer consumer) throws JMSException {
        var message = (TextMessage) consumer.receive(Server.TIMEOUT.toMillis());
        assertThat(message).as("a message").isNotNull();
        return message;
    }

    /** Waits for the texts of a consumer's next messages. */
    public static List<String> receiveTexts(MessageConsumer consumer, int count) throws JMSException {
        var texts = new ArrayList<String>();
        while (texts.size() < count) {
            texts.add(receiveMessage(consumer).getText());
        }
        return texts;
    }

    /** Sends a sentinel message to {@code queue} and consumes up to it, so that no timeout is needed. */
    public List<String> drainQueue(String queue) throws JMSException {
        String sentinel = "the end";
        sendMessage(queue, sentinel);
        var texts = new ArrayList<String>();
        try (var consumer = createConsumer(queue)) {
            for (String text = receiveMessage(consumer).getText();
                    !text.equals(sentinel);
                    text = receiveMessage(consumer).getText()) {
                texts.add(text);
            }
        }
        return texts;
    }

    @Override
    public void close() throws JMSException {
        connection.close();
    }
}
