import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import org.apache.activemq.ActiveMQConnectionFactory;

/** Prints events as a member of a group. Arguments: the broker's URL, and the group's name. */
public class Subscriber {
    public static void main(String[] arguments) throws JMSException {
        var broker = new ActiveMQConnectionFactory(arguments[0]);
        try (Connection connection =
                broker.createConnection(System.getenv("NOVARIS_USER"), System.getenv("NOVARIS_PASSWORD"))) {
            connection.start();
            Session session = connection.createSession(Session.CLIENT_ACKNOWLEDGE);
            var group = session.createQueue("Consumer." + arguments[1] + ".VirtualTopic.novaris.policyEvents");
            var events = session.createConsumer(group);
            System.out.println("Waiting for events.");

            while (events.receive() instanceof TextMessage event) {
                // An event can come twice or out of order: go by its id and by the version in its data.
                System.out.println(event.getStringProperty("eventType") + " " + event.getText());
                event.acknowledge();
            }
        }
    }
}
