package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createPolicyJson;
import static org.novaris.harness.Samples.getHolderEmail;

import java.time.Instant;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import tools.jackson.databind.JsonNode;

/** Tests SMTP deferrals, rejections and disconnects, and the operator's release and discard actions. */
@AnyDatabase
class MailIT {
    final FaultTestFixture fixture = FaultTestFixture.getShared();
    final String number = createUniqueId("mail");
    final String address = getHolderEmail(number);

    @Test
    void retriesAfterTemporaryRejection() throws Exception {
        fixture.smtp().setReplies(address, "450 4.2.0 Greylisted", "421 4.3.2 Closing down");

        JsonNode mail = issuePolicyAndAwaitMail(number, "SENT");

        assertThat(mail.path("attempts").asInt()).isEqualTo(3);
        assertThat(fixture.smtp().getMessagesTo(address)).hasSize(1);
    }

    @Test
    void failsOnPermanentRejectionUntilReleased() throws Exception {
        fixture.smtp().setReplies(address, "550 5.1.1 No such user here");

        JsonNode mail = issuePolicyAndAwaitMail(number, "FAILED");
        assertThat(mail.path("error").asString()).isEqualTo("550 5.1.1 No such user here");
        assertThat(mail.path("attempts").asInt()).isOne();
        assertThat(fixture.listAll("/api/ops/dead-letters")).isEmpty();

        assertThat(postMailAction("release", mail)).isOne();
        awaitMail(number, "SENT");
        assertThat(postMailAction("release", mail)).isZero();
        assertThat(fixture.smtp().getMessagesTo(address)).hasSize(1);
    }

    @Test
    void neverSendsDiscardedMail() {
        fixture.smtp().setReplies(address, "552 5.2.2 Mailbox full");
        JsonNode mail = issuePolicyAndAwaitMail(number, "FAILED");

        assertThat(postMailAction("discard", mail)).isOne();

        assertThat(postMailAction("release", mail)).isZero();
        awaitMail(number, "DISCARDED");
    }

    @Test
    void retriesUnansweredMailWithSameMessageId() throws Exception {
        fixture.smtp().setReplies(address, ScriptedSmtp.DISCONNECT, "451 4.3.0 Not yet");

        JsonNode mail = issuePolicyAndAwaitMail(number, "SENT");

        String messageId = ConsistencyCheck.formatMessageId(mail.path("eventId").asString());
        assertThat(fixture.smtp().getMessageIdsTo(address)).containsExactly(messageId, messageId);
    }

    @Test
    void failsAfterFiveUnansweredAttempts() throws Exception {
        fixture.smtp()
                .setReplies(
                        address, Collections.nCopies(5, ScriptedSmtp.DISCONNECT).toArray(String[]::new));

        assertThat(issuePolicyAndAwaitMail(number, "FAILED").path("error").asString())
                .contains("may have delivered");
        assertThat(fixture.smtp().getMessagesTo(address)).hasSize(5);
    }

    @Test
    void failsNonAsciiLocalPart() {
        fixture.createAdminClient()
                .post("/api/policies", createPolicyJson(number, "Łucja", "łucja@example.org"))
                .expectStatus(201);

        assertThat(awaitMail(number, "FAILED").path("error").asString()).contains("must be ASCII");
    }

    @Test
    void sendsHeldMailOnlyAfterRelease() throws Exception {
        Instant since = Instant.now();
        fixture.server().stop().setVariable("NOVARIS_SMTP_HOST", null).start();
        try {
            issuePolicyAndAwaitMail(number, "HELD");
            fixture.createAdminClient()
                    .post("/api/ops/mail/release", "{\"since\": \"%s\"}", since)
                    .expectStatus(409);
        } finally {
            fixture.server()
                    .stop()
                    .setVariable("NOVARIS_SMTP_HOST", "127.0.0.1")
                    .start();
        }
        issuePolicyAndAwaitMail(createUniqueId("later"), "SENT");
        awaitMail(number, "HELD");

        assertThat(fixture.createAdminClient()
                        .post("/api/ops/mail/release", "{\"since\": \"%s\"}", since)
                        .getTextAt("/count"))
                .isEqualTo("1");

        awaitMail(number, "SENT");
        assertThat(fixture.smtp().getMessagesTo(address)).hasSize(1);
    }

    private JsonNode issuePolicyAndAwaitMail(String policyNumber, String status) {
        fixture.createAdminClient()
                .post("/api/policies", createPolicyJson(policyNumber))
                .expectStatus(201);
        return awaitMail(policyNumber, status);
    }

    private JsonNode awaitMail(String policyNumber, String status) {
        return await("mail that is " + status)
                .until(
                        () -> fixture.listAll("/api/policies/" + policyNumber + "/notifications"),
                        mail -> mail.size() == 1
                                && mail.get(0).path("status").asString().equals(status))
                .get(0);
    }

    private int postMailAction(String action, JsonNode mail) {
        return fixture.createAdminClient()
                .post("/api/ops/mail/" + action, "{\"eventIds\": [%s]}", mail.path("eventId"))
                .expectStatus(200)
                .getJson()
                .required("count")
                .asInt();
    }
}
