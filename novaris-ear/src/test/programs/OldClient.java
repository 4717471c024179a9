package programs;

import javax.jms.Connection;
import javax.jms.JMSException;
import javax.jms.MessageConsumer;
import javax.jms.MessageProducer;
import javax.jms.Session;
import javax.jms.TextMessage;
import javax.jms.Topic;
import org.apache.activemq.ActiveMQConnectionFactory;

/** Plain, late and durable subscribers on the ActiveMQ 5.9.0 client. Arguments: URL, user, password. */
public class OldClient {
    public static void main(String[] arguments) throws JMSException {
        Connection connection = new ActiveMQConnectionFactory(arguments[1], arguments[2], arguments[0]).createConnection();
        try {
            connection.setClientID("old-client");
            connection.start();
            System.out.println("client " + connection.getMetaData().getProviderVersion());
            Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
            Topic topic = session.createTopic("old.client");
            MessageProducer producer = session.createProducer(topic);

            MessageConsumer first = session.createConsumer(topic);
            MessageConsumer second = session.createConsumer(topic);
            session.createDurableSubscriber(topic, "away").close();
            for (int i = 0; i < 10; i++) {
                producer.send(session.createTextMessage(String.valueOf(i)));
            }
            MessageConsumer late = session.createConsumer(topic);
            producer.send(session.createTextMessage("."));

            printMessages("first", first);
            printMessages("second", second);
            printMessages("late", late);
            printMessages("durable", session.createDurableSubscriber(topic, "away"));
        } finally {
            connection.close();
        }
    }

    private static void printMessages(String name, MessageConsumer consumer) throws JMSException {
        String line = name + " ";
        while (!line.endsWith(".")) {
            line += ((TextMessage) consumer.receive(60_000)).getText();
        }
        System.out.println(line);
    }
}
