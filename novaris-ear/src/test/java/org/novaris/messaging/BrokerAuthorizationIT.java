package org.novaris.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.novaris.harness.JmsClient.createDestination;
import static org.novaris.harness.JmsClient.receiveMessage;
import static org.novaris.harness.JmsClient.receiveTexts;

import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSException;
import jakarta.jms.JMSSecurityException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.TextMessage;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Broker;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** Tests the broker's authentication and its permissions per role. */
@AnyDatabase
class BrokerAuthorizationIT {
    static final String INTAKE = "novaris.claims.intake";

    final Broker broker = Broker.getShared();

    @AutoClose
    final JmsClient partner = broker.connectAs(User.PARTNER);

    @AutoClose
    final JmsClient operator = broker.connectAs(User.OPERATOR);

    @Test
    void requiresPasswordAndBrokerRole() {
        assertThatThrownBy(() -> new JmsClient(broker.getUrl(), null, null))
                .hasCauseInstanceOf(JMSSecurityException.class);
        assertThatThrownBy(() -> new JmsClient(broker.getUrl(), "partner", "wrong"))
                .hasCauseInstanceOf(JMSSecurityException.class);
        assertThatThrownBy(() -> new JmsClient(broker.getUrl(), "novaris:server", User.PASSWORD))
                .hasCauseInstanceOf(JMSSecurityException.class);
        assertThatThrownBy(() -> broker.connectAs(User.ADJUSTER)).hasCauseInstanceOf(JMSSecurityException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                INTAKE,
                "novaris.claims.reply",
                "novaris.claims.reply.other-partner",
                "novaris.claims.reply.*",
                "novaris.claims.reply.>",
                "novaris.claims.reply.partner.>",
                ">",
                "topic://>",
                "DLQ.>",
                "novaris.claims.reply.partner,novaris.claims.reply.other-partner",
                "topic://VirtualTopic.novaris.policyEvents",
                "Consumer.mine.VirtualTopic.novaris.policyEvents",
                "topic://ActiveMQ.Advisory.Connection",
                "topic://ActiveMQ.Advisory.>"
            })
    void forbidsPartnerToReadOtherDestinations(String destination) {
        assertThatThrownBy(() -> partner.createConsumer(destination)).isInstanceOf(JMSSecurityException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "novaris.events.documents",
                "novaris.claims.reply",
                "novaris.claims.reply.partner",
                "novaris.claims.*",
                INTAKE + ",novaris.events.documents",
                "topic://" + INTAKE,
                "topic://VirtualTopic.novaris.policyEvents",
                "novaris.broker.survey",
                "DLQ.Queue." + INTAKE,
                "topic://ActiveMQ.Advisory.TempQueue"
            })
    void forbidsPartnerToSendOutsideIntake(String destination) {
        assertThatThrownBy(() -> partner.sendMessage(destination, "x")).isInstanceOf(JMSSecurityException.class);
    }

    @Test
    void forbidsPartnerToDeleteOrCreateQueues() {
        assertThatThrownBy(() -> partner.getConnection().destroyDestination(createDestination(INTAKE)))
                .isInstanceOf(JMSSecurityException.class);
        assertThatThrownBy(() -> partner.getSession().createTemporaryQueue()).isInstanceOf(JMSSecurityException.class);
    }

    @Test
    void allowsPartnerToReadOwnReplies() throws JMSException {
        MessageConsumer replies = partner.createConsumer("novaris.claims.reply.partner");
        operator.sendMessage("novaris.claims.reply.partner", "yours");

        assertThat(receiveTexts(replies, 1)).containsExactly("yours");
    }

    @Test
    void forcesPersistenceAndAuthenticatedSender() throws JMSException {
        TextMessage claim = partner.createTextMessage("claim", "JMSXUserID", "novaris:server");
        partner.getSession()
                .createProducer(createDestination(INTAKE))
                .send(claim, DeliveryMode.NON_PERSISTENT, Message.DEFAULT_PRIORITY, 1);

        TextMessage stored = receiveMessage(operator.createConsumer("novaris.broker.partnerClaims"));
        assertThat(stored.getStringProperty("JMSXUserID")).isEqualTo("partner");
        assertThat(stored.getJMSDeliveryMode()).isEqualTo(DeliveryMode.PERSISTENT);
        assertThat(stored.getJMSExpiration()).isZero();
    }

    @Test
    void redirectsIntakeInsideCompositeDestination() throws JMSException {
        operator.sendMessage("intake.copy," + INTAKE, "claim");

        assertThat(operator.drainQueue("intake.copy")).containsExactly("claim");
        assertThat(operator.drainQueue("novaris.broker.partnerClaims")).containsExactly("claim");
    }
}
