import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import org.apache.activemq.ActiveMQConnectionFactory;

/** Submits one claim over JMS and prints the reply. Arguments: the broker's URL, and the claim as JSON. */
public class Partner {
    public static void main(String[] arguments) throws JMSException {
        String account = System.getenv("NOVARIS_USER");
        var broker = new ActiveMQConnectionFactory(arguments[0]);
        try (Connection connection = broker.createConnection(account, System.getenv("NOVARIS_PASSWORD"))) {
            connection.start();
            Session session = connection.createSession(Session.AUTO_ACKNOWLEDGE);

            TextMessage claim = session.createTextMessage(arguments[1]);
            session.createProducer(session.createQueue("novaris.claims.intake")).send(claim);

            // The claim is now on disk. If no reply comes, send it again: its reference makes that safe.
            var replies = session.createQueue("novaris.claims.reply." + account);
            String mine = "JMSCorrelationID = '" + claim.getJMSMessageID() + "'";
            var reply = (TextMessage) session.createConsumer(replies, mine).receive(30_000);
            System.out.println(reply == null ? "No reply yet." : reply.getText());
        }
    }
}
