package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.JmsClient.createDestination;
import static org.novaris.harness.JmsClient.receiveMessage;
import static org.novaris.harness.Samples.createClaimJson;

import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.TextMessage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** Removes the message of a pending submission from the intake queue, as a restart of the broker does. */
class PendingSubmissionIT {
    private static final String INTAKE_QUEUE = "novaris.claims.intake";

    private final FaultTestFixture fixture = FaultTestFixture.getShared();
    private final String policyNumber = createUniqueId("pending");

    @AutoClose
    private final JmsClient operator = new JmsClient(fixture.server().getBrokerUrl(), User.OPERATOR);

    @BeforeEach
    void pauseIntake() {
        fixture.pauseSubscribers("intake");
    }

    @AfterEach
    void resumeIntake() {
        fixture.resumeSubscribers("intake");
    }

    @Test
    void registersAcknowledgedRequestEvenIfReuseOfItsKeyIsDeliveredFirst() throws JMSException {
        ApiClient client =
                fixture.createAdminClient().withIdempotencyKey(policyNumber).withHeader("Prefer", "respond-async");
        String location = client.post("/api/claims", createClaimJson(policyNumber, policyNumber + "-accepted"))
                .expectStatus(202)
                .getHeader("Location");
        removeRequest();
        client.post("/api/claims", createClaimJson(policyNumber, policyNumber + "-rejected"))
                .expectStatus(422);

        resumeIntake();

        ConsistencyCheck.awaitClaimNumber(fixture, location);
        assertThat(fixture.listField("/api/claims?policyNumber=" + policyNumber, "reference"))
                .containsExactly(policyNumber + "-accepted");
    }

    @Test
    void addressesPartnerRequestToOwnReplyQueueAndRepliesAfterResend() throws JMSException {
        try (var partner = new JmsClient(fixture.server().getBrokerUrl(), User.PARTNER)) {
            TextMessage claim = partner.createTextMessage(createClaimJson(policyNumber, policyNumber));
            claim.setJMSReplyTo(createDestination("novaris.claims.reply.other-partner"));
            claim.setJMSCorrelationID(policyNumber);
            partner.sendMessage(createDestination(INTAKE_QUEUE), claim);

            TextMessage request = removeRequest();
            assertThat(request.getJMSReplyTo()).isEqualTo(createDestination("novaris.claims.reply.partner"));
            assertThat(request.getJMSCorrelationID()).isEqualTo(policyNumber);
            resumeIntake();

            TextMessage reply = receiveMessage(partner.createConsumer("novaris.claims.reply.partner"));
            assertThat(reply.getJMSCorrelationID()).isEqualTo(policyNumber);
            assertThat(reply.getStringProperty("status")).isEqualTo("201");
        }
    }

    private TextMessage removeRequest() throws JMSException {
        try (MessageConsumer consumer = operator.createConsumer(INTAKE_QUEUE)) {
            TextMessage request = receiveMessage(consumer);
            assertThat(request.getText()).contains(policyNumber);
            return request;
        }
    }
}
