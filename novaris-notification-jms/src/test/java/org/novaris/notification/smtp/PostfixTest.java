package org.novaris.notification.smtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.notification.smtp.TestMail.sendMail;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.platform.outbound.DeliveryAttempt;
import org.novaris.platform.outbound.DeliveryAttempt.Result;

/** A private Postfix instance on loopback that requires STARTTLS. It has no SMTP client, and discards all mail. */
@EnabledIf(value = "canStartPostfix", disabledReason = "requires Debian's postfix package, and root to start it")
class PostfixTest {
    private static final String POSTFIX = "/usr/sbin/postfix";
    private static final int TIMEOUT_SECONDS = 5;

    private static final String MAIN_CF = """
            compatibility_level = 3.6
            myhostname = relay.example
            inet_interfaces = 127.0.0.1
            inet_protocols = ipv4
            queue_directory = DIRECTORY/queue
            data_directory = DIRECTORY/data
            maillog_file_prefixes = DIRECTORY
            maillog_file = DIRECTORY/mail.log
            mydestination =
            alias_maps =
            default_transport = discard
            relay_transport = discard
            relay_domains = example.org, xn--strae-oqa.example
            smtpd_peername_lookup = no
            smtpd_tls_security_level = encrypt
            smtpd_tls_chain_files = DIRECTORY/key.pem, DIRECTORY/certificate.pem
            smtpd_relay_restrictions = reject_unauth_destination
            smtpd_sender_restrictions = check_sender_access inline:{blocked@insurer.example=REJECT}
            smtpd_recipient_restrictions = check_recipient_access inline:{unknown@example.org=REJECT, later@example.org=DEFER}
            smtpd_restriction_classes = slow_reply
            slow_reply = sleep REPLY_DELAY
            smtpd_end_of_data_restrictions = check_recipient_access inline:{slow@example.org=slow_reply}
            """;

    private static final String MASTER_CF = """
            127.0.0.1:PORT inet n - n - - smtpd
            cleanup unix n - n - 0 cleanup
            qmgr unix n - n 300 1 qmgr
            tlsmgr unix - - n 1000? 1 tlsmgr
            rewrite unix - - n - - trivial-rewrite
            bounce unix - - n - 0 bounce
            defer unix - - n - 0 bounce
            trace unix - - n - 0 bounce
            discard unix - - n - - discard
            anvil unix - - n - 1 anvil
            proxymap unix - - n - - proxymap
            postlog unix-dgram n - n - 1 postlogd
            """;

    @TempDir
    static Path directory;

    static int port;

    @AutoClose
    final SmtpClient client =
            new SmtpClient(new SmtpSettings("127.0.0.1", port, null, 1, Duration.ofSeconds(TIMEOUT_SECONDS), 0));

    static boolean canStartPostfix() {
        return Files.isExecutable(Path.of(POSTFIX))
                && System.getProperty("user.name").equals("root");
    }

    @BeforeAll
    static void startPostfix() throws Exception {
        try (var socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.createDirectory(directory.resolve("queue"));
        Path configuration = Files.createDirectory(directory.resolve("config"));
        Files.writeString(
                configuration.resolve("main.cf"),
                MAIN_CF.replace("DIRECTORY", directory.toString())
                        .replace("REPLY_DELAY", String.valueOf(TIMEOUT_SECONDS + 2)));
        Files.writeString(configuration.resolve("master.cf"), MASTER_CF.replace("PORT", String.valueOf(port)));
        runCommand(
                "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=relay.example -keyout key.pem -out certificate.pem"
                        .split(" "));
        runCommand(POSTFIX, "-c", configuration.toString(), "start");
    }

    @AfterAll
    static void stopPostfix() throws Exception {
        runCommand(POSTFIX, "-c", directory.resolve("config").toString(), "stop");
    }

    @Test
    void waitsBeyondTimeoutForReplyToContent() throws Exception {
        assertThat(sendMail(client, "slow@example.org")).isEqualTo(new DeliveryAttempt(Result.ACCEPTED, null));

        awaitLog("to=<slow@example.org>");
    }

    @Test
    void deliversToInternationalDomainOverStartTls() throws Exception {
        assertThat(sendMail(client, "a@straße.example")).isEqualTo(new DeliveryAttempt(Result.ACCEPTED, null));

        awaitLog("to=<a@xn--strae-oqa.example>");
    }

    @ParameterizedTest
    @CsvSource({
        "claims@insurer.example, unknown@example.org, REJECTED, Recipient address rejected",
        "claims@insurer.example, later@example.org, DEFERRED, 450 4.7.1",
        "blocked@insurer.example, ann@example.org, SENDER_REJECTED, Sender address rejected",
        "claims@insurer.example, ann@other.example, SENDER_REJECTED, Relay access denied"
    })
    void classifiesRejection(String sender, String recipient, Result expected, String detail) throws Exception {
        DeliveryAttempt attempt = sendMail(client, sender, recipient);

        assertThat(attempt.detail()).contains(detail);
        assertThat(attempt.result()).isEqualTo(expected);
    }

    private static void awaitLog(String text) {
        await().untilAsserted(() ->
                assertThat(directory.resolve("mail.log")).content().contains(text));
    }

    private static void runCommand(String... command) throws IOException, InterruptedException {
        Path output = directory.resolve("command.log");
        Process process = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        assertThat(process.waitFor()).as("%s", Files.readString(output, UTF_8)).isZero();
    }
}
