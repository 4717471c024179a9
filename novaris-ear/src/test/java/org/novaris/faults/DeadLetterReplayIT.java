package org.novaris.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.faults.RequestBodies.createUniqueId;

import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.MapMessage;
import jakarta.jms.Message;
import jakarta.jms.Session;
import java.util.List;
import java.util.Map;
import org.apache.activemq.command.ActiveMQTextMessage;
import org.apache.activemq.util.ByteSequence;
import org.apache.activemq.util.ByteSequenceData;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** A replayed dead letter is the message that failed. */
class DeadLetterReplayIT {
    final FaultTestFixture fixture = FaultTestFixture.getShared();

    @AutoClose
    final JmsClient operator = new JmsClient(
            fixture.server().getBrokerUrl() + "?jms.redeliveryPolicy.maximumRedeliveries=0", User.OPERATOR);

    @Test
    void preservesMessageTypeHeadersAndPropertyTypes() throws JMSException {
        String queue = createUniqueId("typed");
        Map<String, Object> properties = Map.of(
                "text", "7", "flag", true, "byte", (byte) 7, "short", (short) 7, "int", 7, "long", 7L, "float", 7f,
                "double", 7d);
        MapMessage original = operator.getSession().createMapMessage();
        original.setLong("amount", 8000);
        original.setJMSReplyTo(JmsClient.createDestination("topic://answers"));
        original.setJMSType("quote");
        original.setStringProperty("JMSXGroupID", "group");
        for (var property : properties.entrySet()) {
            original.setObjectProperty(property.getKey(), property.getValue());
        }

        var replayed = (MapMessage) failAndReplayMessage(queue, original, 7);

        assertThat(replayed.getObject("amount")).isEqualTo(8000L);
        assertThat(replayed.getJMSReplyTo()).isEqualTo(JmsClient.createDestination("topic://answers"));
        assertThat(replayed.getJMSType()).isEqualTo("quote");
        assertThat(replayed.getJMSPriority()).isEqualTo(7);
        assertThat(replayed.getJMSCorrelationID()).isNull();
        assertThat(replayed.getStringProperty("JMSXGroupID")).isEqualTo("group");
        assertThat(replayed.propertyExists("dlqDeliveryFailureCause")).isFalse();
        for (var property : properties.entrySet()) {
            assertThat(replayed.getObjectProperty(property.getKey())).isEqualTo(property.getValue());
        }
    }

    @Test
    void preservesBytesOfUndecodableMessage() throws JMSException {
        byte[] content = "not a deflate stream".getBytes(ISO_8859_1);
        var original = new ActiveMQTextMessage();
        original.setContent(new ByteSequence(content));
        original.setCompressed(true);

        var replayed = (ActiveMQTextMessage)
                failAndReplayMessage(createUniqueId("undecodable"), original, Message.DEFAULT_PRIORITY);

        assertThat(ByteSequenceData.toByteArray(replayed.getContent())).isEqualTo(content);
        assertThat(replayed.isCompressed()).isTrue();
    }

    /** A replay sends the newest dead letter first, and fails on the older one, whose temporary queue is deleted. */
    @Test
    void marksSentDeadLettersWhenReplayFailsHalfway() throws JMSException {
        String queue = createUniqueId("halfway");
        String selection = "{\"cause\": \"" + queue + "\"}";
        String waitingPath = "/api/ops/dead-letters?cause=" + queue;
        for (String origin : List.of("ID:deleted-1:1:1", queue)) {
            operator.sendMessage(
                    JmsClient.createDestination("DLQ.Queue." + origin),
                    operator.createTextMessage(origin, "dlqDeliveryFailureCause", queue));
            await().until(() -> fixture.listField(waitingPath, "body").contains(origin));
        }
        ApiClient api = fixture.server().createClient(User.OPERATOR);

        try {
            api.post("/api/ops/dead-letters/replay", selection).expectStatus(503);
            api.post("/api/ops/dead-letters/replay", selection).expectStatus(503);

            assertThat(operator.drainQueue(queue)).containsExactly(queue);
            assertThat(fixture.listField(waitingPath, "body")).containsExactly("ID:deleted-1:1:1");
        } finally {
            api.post("/api/ops/dead-letters/discard", selection).expectStatus(200);
        }
    }

    private Message failAndReplayMessage(String queue, Message message, int priority) throws JMSException {
        operator.getSession()
                .createProducer(JmsClient.createDestination(queue))
                .send(message, DeliveryMode.PERSISTENT, priority, 0);
        try (Session failing = operator.getConnection().createSession(Session.SESSION_TRANSACTED)) {
            assertThat(failing.createConsumer(JmsClient.createDestination(queue))
                                    .receive(Server.TIMEOUT.toMillis())
                            != null)
                    .as("the message is delivered")
                    .isTrue();
            failing.rollback();
        }
        await().until(
                        () -> fixture.server()
                                .createClient(User.OPERATOR)
                                .post("/api/ops/dead-letters/replay", "{\"source\": \"queue://%s\"}", queue)
                                .getTextAt("/count"),
                        "1"::equals);
        return operator.createConsumer(queue).receive(Server.TIMEOUT.toMillis());
    }
}
