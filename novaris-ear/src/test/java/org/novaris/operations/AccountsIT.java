package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Command;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Server;
import org.novaris.harness.User;

@AnyDatabase
class AccountsIT {
    final Server server = Server.getShared();

    @Test
    void appliesUserCommandToRunningServer() throws IOException {
        ApiClient client = server.createAnonymousClient().withBasicAuth("zoe@example.org", "größe: 9 $x");

        server.runCommandWithInput("größe: 9 $x\n", "user", "add", "zoe@example.org", "--role", "underwriter")
                .expectSuccess();
        await().untilAsserted(() -> client.get("/api/policies").expectStatus(200));
        assertThat(server.runCommand("user", "list").expectSuccess()).contains("zoe@example.org: underwriter");
        assertThat(Files.readString(server.getDataDirectory().resolve("accounts.xml")))
                .doesNotContain("größe");

        server.runCommand("user", "remove", "zoe@example.org").expectSuccess();
        await().untilAsserted(() -> client.get("/api/policies").expectStatus(401));
    }

    @Test
    void closesBrokerConnectionOfRemovedAccount() throws JMSException {
        server.runCommandWithInput("a secret\n", "user", "add", "leaver", "--role", "operator")
                .expectSuccess();
        try (var removedClient = new JmsClient(server.getBrokerUrl(), "leaver", "a secret");
                var retainedClient = new JmsClient(server.getBrokerUrl(), User.OPERATOR)) {
            server.runCommand("user", "remove", "leaver").expectSuccess();

            await().until(removedClient.getConnection()::isTransportFailed);
            retainedClient.sendMessage("accounts.stayer", "still here");
            assertThat(JmsClient.receiveTexts(retainedClient.createConsumer("accounts.stayer"), 1))
                    .containsExactly("still here");
        }
    }

    @Test
    void rejectsDuplicateOrUnsafeName() {
        Command duplicate = server.runCommandWithInput("secret\n", "user", "add", "partner", "--role", "operator");
        Command wildcard = server.runCommandWithInput("secret\n", "user", "add", "a.>", "--role", "partner");

        assertThat(duplicate.awaitExitCode()).isOne();
        assertThat(duplicate.getOutput()).contains("already an account partner");
        assertThat(wildcard.awaitExitCode()).isOne();
        assertThat(wildcard.getOutput()).contains("An account's name");
    }

    @Test
    void requiresPasswordAndSetsNoCookieOnApi() {
        server.createAnonymousClient().get("/api/policies").expectStatus(401);
        server.createAnonymousClient()
                .withBasicAuth("admin", "wrong")
                .get("/api/policies")
                .expectStatus(401);
        assertThat(server.createClient(User.ADMIN)
                        .get("/api/policies")
                        .expectStatus(200)
                        .getHeader("Set-Cookie"))
                .isEmpty();
    }
}
