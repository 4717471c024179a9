package org.novaris.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.harness.JmsClient.createDestination;
import static org.novaris.harness.JmsClient.receiveMessage;

import jakarta.jms.JMSException;
import jakarta.jms.TextMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import java.util.Scanner;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Tests partners and subscribers that connect to the embedded broker. */
class PartnersIT {
    final Server server = Server.getShared();
    final String policy = Samples.issuePolicy(server.createClient(User.UNDERWRITER));

    @Test
    void runsPartnerExampleWithoutExposingPolicy() {
        String reply = startExample("Partner.java", User.PARTNER, Samples.createClaimJson(policy, policy))
                .expectSuccess();

        ApiResponse claims = server.createClient(User.ADJUSTER).get("/api/claims?policyNumber=" + policy);
        assertThat(claims.getTextAt("/items/0/assessment/payable")).isEqualTo("7000.00");
        String number = claims.getTextAt("/items/0/claimNumber");
        assertThat(reply).contains(number).doesNotContain("assessment", "7000");
        server.createClient(User.PARTNER).get("/api/claims/" + number).expectStatus(200);
        server.createClient(User.OTHER_PARTNER).get("/api/claims/" + number).expectStatus(404);
    }

    @Test
    void runsSubscriberExample() {
        Command subscriber =
                startExample("Subscriber.java", User.OPERATOR, "example").awaitOutput("Waiting");
        try {
            subscriber.awaitOutput(Samples.issuePolicy(server.createClient(User.UNDERWRITER)));
            assertThat(subscriber.getOutput()).contains("policy.issued {");
        } finally {
            subscriber.kill();
        }
    }

    @Test
    void repliesWithCorrelationIdOnSenderQueueOnly() throws JMSException {
        try (var partner = new JmsClient(server.getBrokerUrl(), User.PARTNER)) {
            TextMessage claim = partner.createTextMessage(Samples.createClaimJson(policy, policy));
            claim.setJMSReplyTo(createDestination("novaris.claims.reply.other-partner"));

            String first = requestReply(partner, claim);
            assertThat(first).contains("claimNumber");
            assertThat(requestReply(partner, claim)).isEqualTo(first);
        }
        assertThat(server.createClient(User.ADJUSTER)
                        .get("/api/claims?policyNumber=" + policy)
                        .getItems())
                .hasSize(1);
    }

    @Test
    void rejectsClaimWithoutReference() throws JMSException {
        try (var partner = new JmsClient(server.getBrokerUrl(), User.PARTNER)) {
            String claim = "{\"policyNumber\": \"%s\", \"lossDate\": \"2025-05-20\"}".formatted(policy);

            assertThat(requestReply(partner, partner.createTextMessage(claim))).contains("422", "reference");
        }
    }

    @Test
    void acceptsStompOnSamePort() throws IOException {
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), Integer.parseInt(server.getVariable("NOVARIS_BROKER_PORT")))) {
            socket.setSoTimeout((int) Server.TIMEOUT.toMillis());
            String frames = String.join(
                    "\0",
                    "CONNECT\nlogin:other-partner\npasscode:" + User.PASSWORD + "\n\n",
                    "SUBSCRIBE\ndestination:/queue/novaris.claims.reply.other-partner\nselector:JMSCorrelationID='"
                            + policy + "'\n\n",
                    "SEND\ndestination:/queue/novaris.claims.intake\ncorrelation-id:" + policy + "\n\n"
                            + Samples.createClaimJson(policy, policy),
                    "");
            socket.getOutputStream().write(frames.getBytes(UTF_8));

            var responseFrames = new Scanner(socket.getInputStream(), UTF_8).useDelimiter("\0");
            assertThat(responseFrames.next()).startsWith("CONNECTED");
            assertThat(responseFrames.next()).contains("MESSAGE", "correlation-id:" + policy, "claimNumber");
        }
    }

    private Command startExample(String file, User user, String argument) {
        var commandLine = Installation.createJavaCommandLine(
                Installation.HOME.resolve("docs/examples/" + file), server.getBrokerUrl(), argument);
        return new Command(
                commandLine, Map.of("NOVARIS_USER", user.getAccount(), "NOVARIS_PASSWORD", User.PASSWORD), "");
    }

    private static String requestReply(JmsClient partner, TextMessage request) throws JMSException {
        String id = UUID.randomUUID().toString();
        request.setJMSCorrelationID(id);
        partner.sendMessage(createDestination("novaris.claims.intake"), request);
        try (var replies = partner.getSession()
                .createConsumer(createDestination("novaris.claims.reply.partner"), "JMSCorrelationID = '" + id + "'")) {
            return receiveMessage(replies).getText();
        }
    }
}
