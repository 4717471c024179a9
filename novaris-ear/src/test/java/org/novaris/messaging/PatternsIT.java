package org.novaris.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.harness.JmsClient.createDestination;
import static org.novaris.harness.JmsClient.receiveMessage;
import static org.novaris.harness.JmsClient.receiveTexts;

import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.TextMessage;
import jakarta.jms.Topic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Broker;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** Tests the messaging patterns of docs/messaging.md on the shipped broker configuration. */
@AnyDatabase
class PatternsIT {
    static final List<String> MESSAGE_BODIES =
            IntStream.range(0, 10).mapToObj(String::valueOf).toList();

    final Broker broker = Broker.getShared();
    final String name = "test." + UUID.randomUUID();

    @AutoClose
    final JmsClient jms = broker.connectAs(User.OPERATOR);

    @Test
    void retainsQueueMessagesForLateConsumer() throws JMSException {
        sendTenMessages(name);

        assertThat(jms.drainQueue(name)).isEqualTo(MESSAGE_BODIES);
    }

    @Test
    void distributesMessagesAmongCompetingConsumers() throws JMSException {
        try (var one = jms.createConsumer(name);
                var other = jms.createConsumer(name)) {
            sendTenMessages(name);

            var all = new ArrayList<>(receiveTexts(one, 5));
            all.addAll(receiveTexts(other, 5));
            assertThat(all).containsExactlyInAnyOrderElementsOf(MESSAGE_BODIES);
        }
        assertThat(jms.drainQueue(name)).isEmpty();
    }

    @Test
    void deliversTopicToActiveAndDurableSubscribers() throws JMSException {
        String topic = "topic://" + name;
        try (var subscriber = new JmsClient(broker.getUrl() + "?jms.clientID=" + name, User.OPERATOR)) {
            MessageConsumer first = jms.createConsumer(topic);
            MessageConsumer second = jms.createConsumer(topic);
            subscriber
                    .getSession()
                    .createDurableSubscriber((Topic) createDestination(topic), "away")
                    .close();
            sendTenMessages(topic);
            MessageConsumer late = jms.createConsumer(topic);
            jms.sendMessage(topic, "after");

            assertThat(receiveTexts(first, 10)).isEqualTo(MESSAGE_BODIES);
            assertThat(receiveTexts(second, 10)).isEqualTo(MESSAGE_BODIES);
            assertThat(receiveTexts(late, 1)).containsExactly("after");
            assertThat(receiveTexts(
                            subscriber.getSession().createDurableSubscriber((Topic) createDestination(topic), "away"),
                            10))
                    .isEqualTo(MESSAGE_BODIES);
        }
    }

    @Test
    void supportsActiveMq59Client() {
        var commandLine = Installation.createJavaCommandLine(
                "target/old-client/*",
                Path.of("src/test/programs/OldClient.java"),
                broker.getUrl(),
                "operator",
                User.PASSWORD);

        assertThat(new Command(commandLine, Map.of(), "").expectSuccess().lines())
                .contains("client 5.9.0", "first 0123456789.", "second 0123456789.", "late .", "durable 0123456789.");
    }

    @Test
    void selectsReplyByCorrelationId() throws JMSException {
        var requests = List.of(jms.createTextMessage("a"), jms.createTextMessage("b"));
        for (TextMessage request : requests) {
            request.setJMSReplyTo(createDestination(name + ".reply"));
            jms.sendMessage(createDestination(name), request);
        }
        MessageConsumer service = jms.createConsumer(name);
        for (int i = 0; i < requests.size(); i++) {
            TextMessage request = receiveMessage(service);
            TextMessage reply = jms.createTextMessage("re: " + request.getText());
            reply.setJMSCorrelationID(request.getJMSMessageID());
            jms.sendMessage(request.getJMSReplyTo(), reply);
        }

        for (TextMessage request : List.of(requests.get(1), requests.get(0))) {
            String selector = "JMSCorrelationID = '" + request.getJMSMessageID() + "'";
            assertThat(receiveTexts(jms.getSession().createConsumer(request.getJMSReplyTo(), selector), 1))
                    .containsExactly("re: " + request.getText());
        }
    }

    @Test
    void filtersMessagesBySelector() throws JMSException {
        var topic = createDestination("topic://" + name);
        MessageConsumer motor = jms.getSession().createConsumer(topic, "product = 'MOTOR'");
        jms.sendMessage(topic, jms.createTextMessage("house", "product", "HOME"));
        jms.sendMessage(topic, jms.createTextMessage("car", "product", "MOTOR"));

        assertThat(receiveTexts(motor, 1)).containsExactly("car");
    }

    @Test
    void matchesWildcardDestinations() throws JMSException {
        String root = "topic://" + name;
        MessageConsumer oneLevel = jms.createConsumer(root + ".*");
        MessageConsumer allLevels = jms.createConsumer(root + ".>");
        jms.sendMessage(root + ".home.flood", "deep");
        jms.sendMessage(root + ".home", "shallow");

        assertThat(receiveTexts(oneLevel, 1)).containsExactly("shallow");
        assertThat(receiveTexts(allLevels, 2)).containsExactly("deep", "shallow");
    }

    @Test
    void sendsToCompositeDestination() throws JMSException {
        MessageConsumer subscriber = jms.createConsumer("topic://" + name);
        jms.sendMessage(name + ",topic://" + name, "both");

        assertThat(receiveTexts(subscriber, 1)).containsExactly("both");
        assertThat(jms.drainQueue(name)).containsExactly("both");
    }

    private void sendTenMessages(String destination) throws JMSException {
        jms.sendMessage(destination, MESSAGE_BODIES.toArray(String[]::new));
    }
}
