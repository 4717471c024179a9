package org.novaris.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.harness.JmsClient.createDestination;
import static org.novaris.harness.JmsClient.receiveMessage;
import static org.novaris.harness.JmsClient.receiveTexts;

import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Broker;
import org.novaris.harness.Command;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** Tests the broker's message persistence, routing and consumer group limits. */
@AnyDatabase
class BrokerStoreIT {
    static final String EVENTS = "topic://VirtualTopic.novaris.policyEvents";

    @AutoClose
    final Broker broker = new Broker("single.xml");

    @Test
    void deliversToEachGroupAndCapsAbandonedGroup() throws JMSException {
        broker.setVariable("NOVARIS_BROKER_GROUP_LIMIT", 4).start();
        try (var jms = broker.connectAs(User.OPERATOR)) {
            var billing =
                    List.of(jms.createConsumer(getGroupQueue("billing")), jms.createConsumer(getGroupQueue("billing")));
            MessageConsumer audit = jms.createConsumer(getGroupQueue("audit"));
            jms.createConsumer(getGroupQueue("abandoned")).close();

            for (int round = 0; round < 5; round++) {
                jms.sendMessage(EVENTS, "a" + round, "b" + round);
                assertThat(receiveTexts(audit, 2)).containsExactly("a" + round, "b" + round);
                assertThat(List.of(
                                receiveMessage(billing.get(0)).getText(),
                                receiveMessage(billing.get(1)).getText()))
                        .containsExactlyInAnyOrder("a" + round, "b" + round);
            }

            assertThat(jms.drainQueue(getGroupQueue("abandoned"))).containsExactly("a0", "b0", "a1", "b1");
            assertThat(broker.getProcess().getOutput()).containsOnlyOnce(getGroupQueue("abandoned") + " is full");
        }
    }

    @Test
    void retainsMessagesAcrossKillAndQueueRename() throws JMSException {
        broker.start();
        var claims = IntStream.range(0, 500).mapToObj(String::valueOf).toList();
        try (var partner = broker.connectAs(User.PARTNER);
                var operator = broker.connectAs(User.OPERATOR)) {
            partner.sendMessage("novaris.claims.intake", claims.toArray(String[]::new));
            operator.sendMessage(
                    createDestination(EVENTS),
                    operator.createTextMessage("issued", "origin", "api", "eventType", "policy.issued"));
            operator.sendMessage(
                    createDestination(EVENTS),
                    operator.createTextMessage("imported", "origin", "import", "eventType", "policy.issued"));
        }

        broker.getProcess().kill();
        broker.setVariable("NOVARIS_QUEUE_REASSESSMENT", "renamed").start();

        try (var jms = broker.connectAs(User.OPERATOR)) {
            assertThat(jms.drainQueue("novaris.events.documents")).containsExactly("issued");
            assertThat(jms.drainQueue("novaris.events.reassessment")).isEmpty();
            try (var renamed = jms.createConsumer("renamed")) {
                assertThat(receiveMessage(renamed).getStringProperty("JMSXUserID"))
                        .isEqualTo("operator");
            }
            assertThat(jms.drainQueue("renamed")).containsExactly("imported");
            try (var partnerClaims = jms.createConsumer("novaris.broker.partnerClaims")) {
                assertThat(receiveMessage(partnerClaims).getStringProperty("JMSXUserID"))
                        .isEqualTo("partner");
            }
            assertThat(jms.drainQueue("novaris.broker.partnerClaims")).isEqualTo(claims.subList(1, claims.size()));
        }
    }

    @Test
    void deliversEachEventOnceToTopicSubscriber() throws JMSException {
        broker.start();
        try (var jms = new JmsClient(broker.getUrl() + "?jms.checkForDuplicates=false", User.OPERATOR)) {
            MessageConsumer subscriber = jms.createConsumer(EVENTS);
            jms.sendMessage(EVENTS, "first", "second");

            assertThat(receiveTexts(subscriber, 2)).containsExactly("first", "second");
        }
    }

    @Test
    void reportsInvalidSelector() {
        Command start = broker.setVariable("NOVARIS_SELECTOR_DOCUMENTS", "origin = = 'api'")
                .launch();

        assertThat(start.awaitExitCode()).isOne();
        assertThat(start.getOutput()).contains("novaris.selector.documents is not a valid selector");
    }

    private static String getGroupQueue(String name) {
        return "Consumer." + name + ".VirtualTopic.novaris.policyEvents";
    }
}
