package org.novaris.notification.smtp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.novaris.notification.smtp.TestMail.sendMail;

import jakarta.mail.internet.AddressException;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.platform.outbound.DeliveryAttempt;
import org.novaris.platform.outbound.DeliveryAttempt.Result;

class SmtpClientTest {
    private static final String RECIPIENT = "ann@example.org";

    @AutoClose
    final SmtpStub smtp = new SmtpStub();

    @AutoClose
    final SmtpClient client = createClient(Duration.ofSeconds(20), 0);

    SmtpClientTest() throws IOException {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RCPT | 550 5.1.1 No such user                                        | REJECTED
            RCPT | 550 5.1.1 <sendasdenied@example.org> is unknown               | REJECTED
            RCPT | 552 5.2.2 Mailbox quota exceeded                              | REJECTED
            RCPT | 554 5.7.1 The recipient has blocked this sender               | REJECTED
            .    | 554 5.7.1 Rejected as spam                                    | REJECTED
            .    | 552 5.3.4 Message too big                                     | REJECTED
            RCPT | 450 4.2.0 Greylisted                                          | DEFERRED
            MAIL | 421 4.3.2 Shutting down                                       | DEFERRED
            .    | 451 4.3.0 Queue file write error                              | DEFERRED
            RCPT | disconnect                                                    | DEFERRED
            .    | disconnect                                                    | UNANSWERED
            MAIL | 550 No                                                        | SENDER_REJECTED
            MAIL | 554 5.7.1 No                                                  | SENDER_REJECTED
            DATA | 550 5.4.5 Try tomorrow                                        | SENDER_REJECTED
            RCPT | 530 5.7.0 Log in first                                        | SENDER_REJECTED
            RCPT | 450 4.1.8 Unknown domain                                      | SENDER_REJECTED
            .    | 550 5.4.5 Daily user sending limit exceeded                   | SENDER_REJECTED
            .    | 554 5.2.0 STOREDRV.Submission:SubmissionQuotaExceededException | SENDER_REJECTED
            .    | 554 5.2.252 SendAsDenied                                      | SENDER_REJECTED
            """)
    void classifiesReply(String verb, String reply, Result expected) throws Exception {
        smtp.repliesByVerb.put(verb, reply);

        assertThat(sendMail(client, RECIPIENT).result()).isEqualTo(expected);
        assertThat(client.findOutage().isPresent()).isEqualTo(expected == Result.SENDER_REJECTED);
    }

    @Test
    void reportsOutageUntilMailIsAccepted() throws Exception {
        smtp.repliesByVerb.put("MAIL", "550 5.7.1 Account suspended");
        sendMail(client, RECIPIENT);
        await().until(() -> client.countAllowedAttempts() > 0);
        assertThat(client.findOutage().orElseThrow()).contains("550 5.7.1 Account suspended");

        smtp.repliesByVerb.remove("MAIL");

        assertThat(sendMail(client, RECIPIENT).result()).isEqualTo(Result.ACCEPTED);
        assertThat(client.findOutage()).isEmpty();
    }

    @Test
    void reusesConnectionWithCommandTimeout() throws Exception {
        try (SmtpClient shortTimeoutClient = createClient(Duration.ofSeconds(2), 0)) {
            assertThat(sendMail(shortTimeoutClient, RECIPIENT).result()).isEqualTo(Result.ACCEPTED);
            smtp.repliesByVerb.put("RCPT", SmtpStub.NO_REPLY);

            assertThat(sendMail(shortTimeoutClient, RECIPIENT))
                    .isEqualTo(new DeliveryAttempt(Result.DEFERRED, "Read timed out"));
            assertThat(smtp.listCommands("EHLO")).hasSize(1);
        }
    }

    @Test
    void stopsAtMessagesPerMinute() throws Exception {
        try (SmtpClient limitedClient = createClient(Duration.ofSeconds(20), 2)) {
            sendMail(limitedClient, RECIPIENT);
            sendMail(limitedClient, RECIPIENT);

            assertThat(limitedClient.countAllowedAttempts()).isZero();
            assertThat(sendMail(limitedClient, RECIPIENT).result()).isEqualTo(Result.SKIPPED);
            assertThat(smtp.listCommands(".")).hasSize(2);
            assertThat(limitedClient.findOutage()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a@straße.example, a@xn--strae-oqa.example",
        "a@Bücher.example, a@xn--bcher-kva.example",
        "a@βόλος.example, a@xn--nxasmm1c.example",
        "Ann@Example.org, Ann@Example.org"
    })
    void encodesDomainWithIdna2008(String address, String expected) throws Exception {
        sendMail(client, address, address);

        assertThat(smtp.listCommands("MAIL")).containsExactly("MAIL FROM:<" + expected + ">");
        assertThat(smtp.listCommands("RCPT")).containsExactly("RCPT TO:<" + expected + ">");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a@ex\u200Dample.org", "a@ü..example", "łucja@example.org", "no-domain"})
    void rejectsInvalidAddress(String address) {
        assertThatThrownBy(() -> sendMail(client, address)).isInstanceOf(AddressException.class);
    }

    private SmtpClient createClient(Duration timeout, int messagesPerMinute) {
        return new SmtpClient(new SmtpSettings("127.0.0.1", smtp.getPort(), null, 2, timeout, messagesPerMinute));
    }
}
