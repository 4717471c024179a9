package org.novaris.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.novaris.harness.JmsClient.createDestination;
import static org.novaris.harness.JmsClient.receiveTexts;

import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Topic;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Broker;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** The login rate limit, the role {@code subscriber}, and the cap on durable subscriptions. */
@AnyDatabase
class BrokerAccessIT {
    static final String TOPIC_NAME = "acme.events";
    static final String EVENTS = "topic://" + TOPIC_NAME;
    static final String GROUP = "Consumer.billing." + TOPIC_NAME;

    @AutoClose
    static final Broker BROKER = new Broker("single.xml");

    @AutoClose
    final JmsClient subscriber = connectSubscriber("billing:tests");

    @AutoClose
    final JmsClient operator = BROKER.connectAs(User.OPERATOR);

    @BeforeAll
    static void startBroker() {
        Path dataDirectory = Installation.createDataDirectory();
        new Command(
                        Installation.createCommandLine("user", "add", "billing", "--role", "subscriber"),
                        Map.of("NOVARIS_DATA", dataDirectory.toString()),
                        User.PASSWORD + "\n")
                .expectSuccess();
        BROKER.setVariable("NOVARIS_DATA", dataDirectory)
                .setVariable("NOVARIS_TOPIC_EVENTS", TOPIC_NAME)
                .setVariable("NOVARIS_BROKER_GROUP_LIMIT", 3)
                .start();
    }

    @Test
    void limitsLoginsPerAccountAndAddress() throws JMSException {
        failTenLogins("partner");

        assertThatThrownBy(() -> BROKER.connectAs(User.PARTNER)).hasMessageContaining("Too many failed logins");
        BROKER.connectAs(User.OTHER_PARTNER).close();
        // The path of an ActiveMQ URL is the local address to bind.
        new JmsClient(BROKER.getUrl() + "/127.0.0.2:0", User.PARTNER).close();
    }

    @Test
    void exemptsServerAccountFromLoginLimit() throws JMSException {
        failTenLogins("novaris:server");

        try (var server = new JmsClient(BROKER.getUrl(), "novaris:server", Broker.SERVER_PASSWORD)) {
            server.sendMessage("access.server", "sent");
        }
        assertThat(operator.drainQueue("access.server")).containsExactly("sent");
    }

    @Test
    void allowsSubscriberToReadTopicAndGroup() throws JMSException {
        MessageConsumer topic = subscriber.createConsumer(EVENTS);
        MessageConsumer group = subscriber.createConsumer(GROUP);
        operator.sendMessage(EVENTS, "event");

        assertThat(receiveTexts(topic, 1)).containsExactly("event");
        assertThat(receiveTexts(group, 1)).containsExactly("event");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "novaris.claims.intake",
                "novaris.claims.reply.billing",
                "novaris.events.notifications",
                "novaris.broker.partnerClaims",
                "DLQ.Queue." + GROUP,
                TOPIC_NAME,
                "Consumer.*." + TOPIC_NAME,
                "Consumer.>." + TOPIC_NAME,
                "Consumer.a,b." + TOPIC_NAME,
                "Consumer.a\0b." + TOPIC_NAME,
                GROUP + ",novaris.events.documents",
                EVENTS + ",queue://novaris.events.documents",
                "topic://>",
                "topic://ActiveMQ.Advisory.Connection"
            })
    void forbidsSubscriberToReadOtherDestinations(String destination) {
        assertThatThrownBy(() -> subscriber.createConsumer(destination)).isInstanceOf(JMSSecurityException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {EVENTS, GROUP, "novaris.claims.intake", "novaris.events.documents"})
    void forbidsSubscriberToSendOrDelete(String destination) {
        assertThatThrownBy(() -> subscriber.sendMessage(destination, "x")).isInstanceOf(JMSSecurityException.class);
        assertThatThrownBy(() -> subscriber.getConnection().destroyDestination(createDestination(destination)))
                .isInstanceOf(JMSSecurityException.class);
    }

    @Test
    void forbidsDurableSubscriptionOfAnotherClientId() throws JMSException {
        try (var other = connectSubscriber("billing2")) {
            assertThatThrownBy(() -> createDurableSubscriber(other)).hasMessageContaining("the prefix 'billing:'");
            assertThatThrownBy(() -> other.getSession().unsubscribe("events")).isInstanceOf(JMSSecurityException.class);
        }
    }

    @Test
    void capsDurableSubscriptionUntilConsumed() throws JMSException {
        createDurableSubscriber(subscriber).close();
        operator.sendMessage(EVENTS, "1", "2", "3", "4", "5");

        try (MessageConsumer consumer = createDurableSubscriber(subscriber)) {
            assertThat(receiveTexts(consumer, 3)).containsExactly("1", "2", "3");
            operator.sendMessage(EVENTS, "6");
            assertThat(receiveTexts(consumer, 1)).containsExactly("6");
        }
        BROKER.getProcess().awaitOutput("Durable subscription billing:tests:events is full");
        subscriber.getSession().unsubscribe("events");
    }

    @Test
    void limitsNumberOfGroupsAndDurableSubscriptions() throws JMSException {
        subscriber.createConsumer(GROUP).close();
        List<String> otherGroups = IntStream.range(1, 32)
                .mapToObj(index -> "Consumer.group" + index + "." + TOPIC_NAME)
                .toList();
        for (String group : otherGroups) {
            subscriber.createConsumer(group).close();
        }
        String extraGroup = "Consumer.extra." + TOPIC_NAME;

        assertThatThrownBy(() -> subscriber.createConsumer(extraGroup)).hasMessageContaining("limit of 32");
        assertThatThrownBy(() -> createDurableSubscriber(subscriber)).hasMessageContaining("limit of 32");
        operator.createConsumer(extraGroup).close();
        subscriber.createConsumer(extraGroup).close();
        // Closing is asynchronous, so this round trip also guarantees that extraGroup has no consumer left.
        subscriber.createConsumer(GROUP).close();

        operator.getConnection().destroyDestination(createDestination(extraGroup));
        for (String group : otherGroups) {
            operator.getConnection().destroyDestination(createDestination(group));
        }
    }

    private static MessageConsumer createDurableSubscriber(JmsClient client) throws JMSException {
        return client.getSession().createDurableSubscriber((Topic) createDestination(EVENTS), "events");
    }

    private static JmsClient connectSubscriber(String clientId) {
        return new JmsClient(BROKER.getUrl() + "?jms.clientID=" + clientId, "billing", User.PASSWORD);
    }

    private static void failTenLogins(String account) {
        for (int attempt = 0; attempt < 10; attempt++) {
            assertThatThrownBy(() -> new JmsClient(BROKER.getUrl(), account, "wrong"))
                    .hasMessageContaining("password is wrong");
        }
    }
}
