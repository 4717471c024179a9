package org.novaris.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.novaris.harness.JmsClient.createDestination;
import static org.novaris.harness.JmsClient.receiveMessage;
import static org.novaris.harness.JmsClient.receiveTexts;

import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Broker;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.JmsClient;
import org.novaris.harness.NetworkNamespace;
import org.novaris.harness.User;

/** Tests the shipped multi-broker topologies. */
@AnyDatabase
class TopologiesIT {
    @Test
    void failsOverToSlaveWithStoredMessages() throws JMSException {
        Path store = Installation.createDataDirectory().resolve("shared");
        try (var master = new Broker("master-slave.xml")
                        .setVariable("NOVARIS_BROKER_SHARED_STORE", store)
                        .start();
                var slave = new Broker("master-slave.xml").setVariable("NOVARIS_BROKER_SHARED_STORE", store)) {
            slave.launch().awaitOutput("slave mode");
            try (var jms =
                    new JmsClient("failover:(%s,%s)".formatted(master.getUrl(), slave.getUrl()), User.OPERATOR)) {
                jms.sendMessage("work", "before");
                master.getProcess().kill();
                jms.sendMessage("work", "after");

                assertThat(jms.drainQueue("work")).containsExactly("before", "after");
            }
        }
    }

    @Test
    void forwardsClaimAndEventsAcrossStaticNetwork() throws JMSException {
        try (var a = new Broker("network.xml");
                var b = new Broker("network.xml")) {
            a.setVariable("NOVARIS_BROKER_PEERS", "static:(" + b.getUrl() + ")").launch();
            b.setVariable("NOVARIS_BROKER_PEERS", "static:(" + a.getUrl() + ")").start();
            a.getProcess().awaitOutput("is ready");
            try (var partner = a.connectAs(User.PARTNER);
                    var atA = a.connectAs(User.OPERATOR);
                    var atB = b.connectAs(User.OPERATOR)) {
                MessageConsumer documents = atB.createConsumer("novaris.events.documents");
                atB.createConsumer("topic://VirtualTopic.novaris.policyEvents");
                partner.sendMessage("novaris.claims.intake", "claim");
                assertThat(receiveMessage(atB.createConsumer("novaris.broker.partnerClaims"))
                                .getStringProperty("JMSXUserID"))
                        .isEqualTo("partner");

                for (String event : List.of("first", "second", "third")) {
                    atA.sendMessage(
                            createDestination("topic://VirtualTopic.novaris.policyEvents"),
                            atA.createTextMessage(event, "origin", "api", "eventType", "policy.issued"));
                }
                assertThat(receiveTexts(documents, 3)).containsExactly("first", "second", "third");

                assertThat(String.join("", receiveTexts(atB.createConsumer("topic://novaris.broker.stores"), 2)))
                        .contains("broker" + a.getPort(), "broker" + b.getPort());
            }
        }
    }

    /** Runs in an isolated network namespace, so that no multicast packet reaches the host's network. */
    @Test
    void discoversBrokersByMulticast() {
        assumeTrue(NetworkNamespace.isAvailable(), "needs unshare and ip");
        try (var namespace = new NetworkNamespace();
                var a = new Broker("multicast.xml");
                var b = new Broker("multicast.xml")) {
            for (Broker broker : List.of(a, b)) {
                broker.setVariable("NOVARIS_BROKER_PEERS", "multicast://default?group=novaris")
                        .launch(namespace.getEnterCommand())
                        .awaitOutput("is ready");
            }
            Command client = namespace.runCommand(Installation.createJavaCommandLine(
                    Path.of("src/test/programs/DiscoveringClient.java"),
                    "operator",
                    User.PASSWORD,
                    a.getUrl(),
                    b.getUrl()));

            assertThat(client.expectSuccess()).contains("arrived at " + a.getUrl(), "arrived at " + b.getUrl());
        }
    }
}
