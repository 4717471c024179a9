package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.harness.Samples.createPolicyJson;
import static org.novaris.harness.Samples.getHolderEmail;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Broker;
import org.novaris.harness.Certificate;
import org.novaris.harness.DedicatedPostgres;
import org.novaris.harness.Server;
import tools.jackson.databind.JsonNode;

/** Mail settings, leases and retry times on each database, with secrets that contain every expansion syntax. */
@AnyDatabase
class MailConfigurationIT {
    private static final String SECRET = "a$$b${user.home}#{1+1}${undefined}\\c//d${";

    @AutoClose
    final FaultTestFixture fixture = new FaultTestFixture();

    final Server server = fixture.server()
            .setVariable("NOVARIS_ADMIN_PASSWORD", SECRET)
            .setVariable("NOVARIS_SMTP_USER", "mailer")
            .setVariable("NOVARIS_SMTP_PASSWORD", SECRET);
    final ApiClient admin = server.createAnonymousClient().withBasicAuth("admin", SECRET);

    @Test
    void holdsMailWithoutSenderAndRecoversFromClockAheadOnH2() throws Exception {
        server.setVariable("NOVARIS_DB_URL", null)
                .setVariable("NOVARIS_DB_PASSWORD", SECRET)
                .setVariable("NOVARIS_BROKER_KEYSTORE", createKeyStore())
                .setVariable("NOVARIS_BROKER_KEYSTORE_PASSWORD", SECRET)
                .setVariable("NOVARIS_MAIL_FROM", null)
                .start();
        issuePolicy("first");
        issuePolicy("second");

        assertThat(awaitMail("first", "HELD").path("error").asString()).contains("NOVARIS_MAIL_FROM");
        awaitMail("second", "HELD");
        assertOutageIsReported("Set NOVARIS_MAIL_FROM and restart.");
        assertThat(admin.post("/api/ops/mail/release", "{\"status\": \"HELD\"}")
                        .expectStatus(409)
                        .getText())
                .contains("NOVARIS_MAIL_FROM");

        server.stop();
        try (var database = DriverManager.getConnection(
                "jdbc:h2:file:" + server.getDataDirectory() + "/database/novaris;DB_CLOSE_DELAY=0",
                "novaris",
                SECRET)) {
            executeSql(database, "update stored_mail set status = 'PENDING', due_at = due_at + interval '1' hour");
        }
        server.setVariable("NOVARIS_MAIL_FROM", "post@insurer.example")
                .setVariable("NOVARIS_SMTP_MESSAGES_PER_MINUTE", 2)
                .start();

        awaitMail("first", "SENT");
        awaitMail("second", "SENT");
        assertThat(fixture.smtp().getPasswords()).containsOnly(SECRET);
        issuePolicy("third");
        await().until(() ->
                awaitMail("third", "PENDING").path("error").asString().contains("MESSAGES_PER_MINUTE=2"));
    }

    @Test
    void renewsLeaseAndRetriesAfterOutageOnPostgres() throws Exception {
        try (var postgres = new DedicatedPostgres();
                var broker = new Broker("single.xml")
                        .setVariable("NOVARIS_BROKER_PASSWORD", SECRET)
                        .start();
                var database = DriverManager.getConnection(
                        postgres.configureServer(server, "postgres").getVariable("NOVARIS_DB_URL"),
                        "novaris",
                        "novaris")) {
            executeSql(database, "alter user novaris password '" + SECRET + "'");
            server.setVariable("NOVARIS_DB_PASSWORD", SECRET)
                    .setVariable("NOVARIS_BROKER_URL", broker.getUrl())
                    .setVariable("NOVARIS_BROKER_PASSWORD", SECRET)
                    .start();

            assertLeaseIsRenewedUntilReply(database);
            assertSenderRejectionIsOutage();
            assertDeferralEndsAsFailed(database);

            admin.post("/api/policies", createPolicyJson("idna", "Ann", "a@straße.example"))
                    .expectStatus(201);
            await().until(() ->
                    fixture.smtp().getMessagesTo("a@xn--strae-oqa.example").size() == 1);
        }
    }

    private void assertLeaseIsRenewedUntilReply(Connection database) throws Exception {
        // The first attempt is deferred, so that the poller makes the slow one.
        fixture.smtp().setReplies(getHolderEmail("slow"), "450 4.2.0 Greylisted", ScriptedSmtp.DELAY_REPLY);
        issuePolicy("slow");
        await().until(() ->
                !fixture.smtp().getMessagesTo(getHolderEmail("slow")).isEmpty());
        OffsetDateTime firstLeaseEnd = readDueAt(database, "slow");
        int timeoutSeconds = Integer.parseInt(server.getVariable("NOVARIS_SMTP_TIMEOUT_SECONDS"));

        fixture.smtp().setReplies(getHolderEmail("other"), "450 4.2.0 Greylisted");
        issuePolicy("other");
        awaitMail("other", "SENT");
        await().until(() -> {
            OffsetDateTime leaseEnd = readDueAt(database, "slow");
            assertThat(leaseEnd).isAfter(OffsetDateTime.now(leaseEnd.getOffset()));
            return leaseEnd.isAfter(firstLeaseEnd.plusSeconds(2L * timeoutSeconds));
        });
        fixture.smtp().releaseDelayedReply();

        awaitMail("slow", "SENT");
        assertThat(fixture.smtp().getMessagesTo(getHolderEmail("slow"))).hasSize(1);
    }

    private void assertSenderRejectionIsOutage() {
        fixture.smtp().setSenderReply("554 5.7.1 Account suspended");
        issuePolicy("waiting");

        await().until(() -> awaitMail("waiting", "PENDING").path("attempts").asInt() > 0);
        assertOutageIsReported("554 5.7.1 Account suspended");

        fixture.smtp().setSenderReply("250 OK");
        awaitMail("waiting", "SENT");
        assertThat(admin.get("/metrics").getText()).contains("novaris_mail_outage 0");
    }

    private void assertDeferralEndsAsFailed(Connection database) throws SQLException {
        fixture.smtp().setReplies(getHolderEmail("full"), "550 5.2.2 Full", "452 4.2.2 Full", "452 4.2.2 Full");
        issuePolicy("full");
        awaitMail("full", "FAILED");

        executeSql(database, """
                update stored_mail set status = 'PENDING', deferral_count = 1700, due_at = due_at + interval '1' hour
                where status = 'FAILED'""");

        JsonNode mail = awaitMail("full", "FAILED");
        assertThat(mail.path("error").asString()).contains("5 days", "452 4.2.2 Full");
        admin.post("/api/ops/mail/release", "{\"eventIds\": [%s]}", mail.path("eventId"))
                .expectStatus(200);
        awaitMail("full", "SENT");
    }

    private void assertOutageIsReported(String text) {
        assertThat(server.signInToConsole("admin", SECRET).get("/").getText()).contains(text);
        assertThat(admin.get("/metrics").getText()).contains("novaris_mail_outage 1");
        assertThat(server.readLog()).contains(text).doesNotContain(SECRET);
    }

    private void issuePolicy(String number) {
        admin.post("/api/policies", createPolicyJson(number)).expectStatus(201);
    }

    private JsonNode awaitMail(String number, String status) {
        return await("mail of " + number + " with status " + status)
                .until(
                        () -> admin.get("/api/policies/" + number + "/notifications")
                                .getJson()
                                .at("/items/0"),
                        mail -> mail.path("status").asString().equals(status));
    }

    private static Path createKeyStore() throws Exception {
        Path file = new Certificate().keyStore;
        char[] oldPassword = Certificate.PASSWORD.toCharArray();
        KeyStore store = KeyStore.getInstance(file.toFile(), oldPassword);
        String alias = store.aliases().nextElement();
        store.setKeyEntry(
                alias, store.getKey(alias, oldPassword), SECRET.toCharArray(), store.getCertificateChain(alias));
        try (var out = Files.newOutputStream(file)) {
            store.store(out, SECRET.toCharArray());
        }
        return file;
    }

    private static OffsetDateTime readDueAt(Connection database, String number) throws SQLException {
        try (var query = database.prepareStatement("select due_at from stored_mail where recipient = ?")) {
            query.setString(1, getHolderEmail(number));
            var rows = query.executeQuery();
            assertThat(rows.next()).isTrue();
            return rows.getObject(1, OffsetDateTime.class);
        }
    }

    private static void executeSql(Connection database, String sql) throws SQLException {
        try (var statement = database.createStatement()) {
            statement.execute(sql);
        }
    }
}
