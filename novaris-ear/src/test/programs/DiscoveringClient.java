package programs;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.util.List;
import org.apache.activemq.ActiveMQConnectionFactory;

/** Sends through whichever broker it discovers, once for each named broker. Arguments: user, password, URLs. */
public class DiscoveringClient {
    public static void main(String[] arguments) throws JMSException {
        var discovery = new ActiveMQConnectionFactory("discovery:(multicast://default?group=novaris)");
        try (Connection sender = discovery.createConnection(arguments[0], arguments[1])) {
            Session sending = sender.createSession(Session.AUTO_ACKNOWLEDGE);
            for (String url : List.of(arguments).subList(2, arguments.length)) {
                var queue = sending.createQueue("to" + url.replaceAll("\\D", ""));
                sending.createProducer(queue).send(sending.createTextMessage("arrived at " + url));
                try (Connection receiver = new ActiveMQConnectionFactory(url).createConnection(arguments[0], arguments[1])) {
                    receiver.start();
                    var consumer = receiver.createSession(Session.AUTO_ACKNOWLEDGE).createConsumer(queue);
                    System.out.println(((TextMessage) consumer.receive(60_000)).getText());
                }
            }
        }
    }
}
