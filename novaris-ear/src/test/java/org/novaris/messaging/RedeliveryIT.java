package org.novaris.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.harness.JmsClient.createDestination;
import static org.novaris.harness.JmsClient.receiveMessage;
import static org.novaris.harness.JmsClient.receiveTexts;

import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.util.UUID;
import org.apache.activemq.transport.tcp.TcpTransport;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Broker;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** An unacknowledged message is redelivered, and an undeliverable one moves to a dead-letter queue. */
@AnyDatabase
class RedeliveryIT {
    final String url = Broker.getShared().getUrl()
            + "?jms.redeliveryPolicy.initialRedeliveryDelay=0&jms.redeliveryPolicy.redeliveryDelay=0"
            + "&jms.redeliveryPolicy.maximumRedeliveries=2";
    final String queue = "test." + UUID.randomUUID();

    @AutoClose
    final JmsClient jms = new JmsClient(url, User.OPERATOR);

    @Test
    void redeliversAfterRollback() throws JMSException {
        Session session = jms.getConnection().createSession(Session.SESSION_TRANSACTED);
        MessageConsumer consumer = sendAndReceiveMessage(session);
        session.rollback();

        assertRedelivered(consumer);
    }

    @Test
    void redeliversAfterUncommittedSessionCloses() throws JMSException {
        try (Session session = jms.getConnection().createSession(Session.SESSION_TRANSACTED)) {
            sendAndReceiveMessage(session);
        }

        assertRedelivered(jms.createConsumer(queue));
    }

    @Test
    void redeliversAfterRecover() throws JMSException {
        Session session = jms.getConnection().createSession(Session.CLIENT_ACKNOWLEDGE);
        MessageConsumer consumer = sendAndReceiveMessage(session);
        session.recover();

        assertRedelivered(consumer);
    }

    @Test
    void redeliversAfterDroppedConnection() throws Exception {
        var dropped = new JmsClient(url, User.OPERATOR).getConnection();
        sendAndReceiveMessage(dropped.createSession(Session.CLIENT_ACKNOWLEDGE));
        dropped.getTransport().narrow(TcpTransport.class).stop();

        assertRedelivered(jms.createConsumer(queue));
    }

    @Test
    void deadLettersUndeliverableMessageWithSender() throws JMSException {
        Session session = jms.getConnection().createSession(Session.SESSION_TRANSACTED);
        MessageConsumer consumer = sendAndReceiveMessage(session);
        for (int retry = 0; retry < 2; retry++) {
            session.rollback();
            receiveMessage(consumer);
        }
        session.rollback();

        TextMessage dead = receiveMessage(jms.createConsumer("DLQ.Queue." + queue));
        assertThat(dead.getText()).isEqualTo("work");
        assertThat(dead.getStringProperty("JMSXUserID")).isEqualTo("operator");
    }

    @Test
    void deadLettersExpiredMessage() throws JMSException {
        TextMessage message = jms.createTextMessage("stale");
        jms.getSession()
                .createProducer(createDestination(queue))
                .send(message, DeliveryMode.PERSISTENT, Message.DEFAULT_PRIORITY, 1);
        await().until(() -> System.currentTimeMillis() > message.getJMSExpiration());

        assertThat(jms.drainQueue(queue)).isEmpty();
        assertThat(receiveTexts(jms.createConsumer("DLQ.Queue." + queue), 1)).containsExactly("stale");
    }

    private MessageConsumer sendAndReceiveMessage(Session session) throws JMSException {
        jms.sendMessage(queue, "work");
        MessageConsumer consumer = session.createConsumer(createDestination(queue));
        assertThat(receiveMessage(consumer).getJMSRedelivered()).isFalse();
        return consumer;
    }

    private static void assertRedelivered(MessageConsumer consumer) throws JMSException {
        TextMessage redelivered = receiveMessage(consumer);
        assertThat(redelivered.getText()).isEqualTo("work");
        assertThat(redelivered.getJMSRedelivered()).isTrue();
    }
}
