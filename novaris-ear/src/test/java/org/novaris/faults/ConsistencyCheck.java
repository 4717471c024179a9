package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awaitility.core.ConditionFactory;
import org.novaris.faults.RecordingLoadGenerator.Acknowledgement;
import org.novaris.harness.Samples;
import tools.jackson.databind.JsonNode;

/** Compares the responses that {@link RecordingLoadGenerator} recorded with the stored data and the received e-mail. */
record ConsistencyCheck(FaultTestFixture fixture) {
    private static final List<String> EXPECTED_MAIL_TYPES =
            List.of("policy.issued", "policy.endorsed", "claim.registered", "claim.registered", "claim.paid");

    /** Waits for the backlog, fails on any lost or duplicated record, and returns the number of duplicate e-mails. */
    int verifyAll(List<Acknowledgement> acknowledgements) throws IOException, MessagingException {
        assertThat(acknowledgements).isNotEmpty();
        var duplicateCount = 0;
        for (Acknowledgement acknowledgement : acknowledgements) {
            verifyClaims(acknowledgement);
            List<JsonNode> notifications = awaitNotifications(acknowledgement);
            verifyPolicy(acknowledgement, notifications);
            duplicateCount += verifyMail(acknowledgement, notifications);
        }
        assertThat(fixture.listAll("/api/ops/dead-letters")).isEmpty();
        System.out.printf(
                "%d customers were checked; %d e-mails arrived again.%n", acknowledgements.size(), duplicateCount);
        return duplicateCount;
    }

    private void verifyClaims(Acknowledgement acknowledgement) {
        String asyncClaimNumber = awaitClaimNumber(fixture, acknowledgement.asyncLocation());
        assertThat(fixture.listField("/api/claims?policyNumber=" + acknowledgement.policyNumber(), "claimNumber"))
                .as("the claims of %s", acknowledgement)
                .containsExactlyInAnyOrder(acknowledgement.claimNumber(), asyncClaimNumber);
        String claim = "/api/claims/" + acknowledgement.claimNumber();
        assertThat(fixture.listField(claim + "/transactions", "id"))
                .as("the ledger of %s", acknowledgement)
                .containsExactly(acknowledgement.paymentId());
        assertThat(fixture.createAdminClient().get(claim).getTextAt("/totals/paid"))
                .isEqualTo("100.00");
    }

    private List<JsonNode> awaitNotifications(Acknowledgement acknowledgement) {
        List<JsonNode> notifications = createWait("the e-mails of " + acknowledgement)
                .until(
                        () -> fixture.listAll("/api/policies/" + acknowledgement.policyNumber() + "/notifications"),
                        all -> all.size() >= EXPECTED_MAIL_TYPES.size()
                                && all.stream()
                                        .allMatch(notification -> notification
                                                .path("status")
                                                .asString()
                                                .equals("SENT")));
        assertThat(notifications)
                .map(notification -> notification.path("type").asString())
                .containsExactlyInAnyOrderElementsOf(EXPECTED_MAIL_TYPES);
        return notifications;
    }

    private void verifyPolicy(Acknowledgement acknowledgement, List<JsonNode> notifications) {
        String policy = "/api/policies/" + acknowledgement.policyNumber();
        assertThat(fixture.listField(policy + "/history", "version"))
                .as("the changes of %s", acknowledgement)
                .containsExactlyInAnyOrder("1", "2");
        assertThat(fixture.listField(policy + "/documents", "eventId"))
                .as("the documents of %s", acknowledgement)
                .containsExactlyElementsOf(notifications.stream()
                        .filter(notification ->
                                notification.path("type").asString().startsWith("policy."))
                        .map(notification -> notification.path("eventId").asString())
                        .toList());
    }

    /** Asserts that exactly the expected e-mails arrived, and that each policy e-mail has the stored document. */
    private int verifyMail(Acknowledgement acknowledgement, List<JsonNode> notifications)
            throws IOException, MessagingException {
        Map<String, JsonNode> byMessageId = notifications.stream()
                .collect(Collectors.toMap(
                        notification ->
                                formatMessageId(notification.path("eventId").asString()),
                        notification -> notification));
        String address = Samples.getHolderEmail(acknowledgement.policyNumber());
        assertThat(fixture.smtp().getMessageIdsTo(address)).hasSameElementsAs(byMessageId.keySet());
        List<MimeMessage> arrived = fixture.smtp().getMessagesTo(address);
        for (MimeMessage mail : arrived) {
            JsonNode notification = byMessageId.get(mail.getMessageID());
            if (notification.path("type").asString().startsWith("policy.")) {
                assertThat(readAttachment(mail))
                        .isEqualTo(fixture.createAdminClient()
                                .get("/api/documents/"
                                        + notification.path("documentId").asString())
                                .expectStatus(200)
                                .getBytes());
            }
        }
        return arrived.size() - notifications.size();
    }

    /** Waits until the {@code Location} of a 202 shows a claim, and returns its number. */
    static String awaitClaimNumber(FaultTestFixture fixture, String location) {
        return createWait("the claim at " + location)
                .until(() -> fixture.createAdminClient().get(location), response -> response.getStatus() != 202)
                .expectStatus(200)
                .getTextAt("/claimNumber");
    }

    static String formatMessageId(String eventId) {
        return "<" + eventId + ".novaris@localhost>";
    }

    static byte[] readAttachment(MimeMessage mail) throws IOException, MessagingException {
        return ((Multipart) mail.getContent()).getBodyPart(1).getInputStream().readAllBytes();
    }

    static ConditionFactory createWait(String description) {
        return await(description)
                .atMost(FaultSuiteSize.BACKLOG_TIMEOUT)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200));
    }
}
