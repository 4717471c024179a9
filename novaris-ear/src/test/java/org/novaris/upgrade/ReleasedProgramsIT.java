package org.novaris.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.ManualPage;
import org.novaris.harness.ReleasedFixture;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/**
 * Runs the programs that the docs of release 4c3b43f show. They have their own server, because the current docs use
 * the same policy numbers and references on the shared one.
 */
@AnyDatabase
class ReleasedProgramsIT {
    @AutoClose
    private static final Server SERVER = new Server().start();

    @Test
    void runsReadmeCommands() {
        getPage("README.md").assertShellOutputMatchesComments(SERVER);
    }

    @Test
    void runsTourCommands() {
        getPage("docs/tour.md").assertShellOutputMatchesComments(SERVER);
    }

    /** The README has used the same reference for another claim, so this needs a second server. */
    @Test
    void compilesAndRunsClientCode() throws IOException {
        try (var server = new Server()) {
            server.start()
                    .createClient(User.UNDERWRITER)
                    .post("/api/policies", Samples.createPolicyJson("HO-1001"))
                    .expectStatus(201);

            String output = getPage("docs/client.md").runJavaCode(server, """
                    IO.println("payable " + claim.assessment().payable());
                    IO.println("premium " + years.getFirst().premium());""");

            assertThat(output).contains("payable 7000.00", "premium 3650.00");
        }
    }

    @Test
    void runsPartnerAndSubscriberExamples() {
        String policyNumber = Samples.issuePolicy(SERVER.createClient(User.UNDERWRITER));
        Command subscriber = startExample("Subscriber.java", User.OPERATOR, "example");
        try {
            subscriber.awaitOutput("Waiting for events.");

            String reply = startExample("Partner.java", User.PARTNER, Samples.createClaimJson(policyNumber, "A-1"))
                    .expectSuccess();

            assertThat(reply).contains("\"claimNumber\":\"C-", "\"reference\":\"A-1\"");
            subscriber.awaitOutput("claim.registered {").awaitOutput(policyNumber);
        } finally {
            subscriber.kill();
        }
    }

    private static ManualPage getPage(String name) {
        return new ManualPage(ReleasedFixture.DIRECTORY.resolve(name));
    }

    private static Command startExample(String fileName, User user, String argument) {
        var source = ReleasedFixture.DIRECTORY.resolve("docs/examples").resolve(fileName);
        var environment = Map.of("NOVARIS_USER", user.getAccount(), "NOVARIS_PASSWORD", User.PASSWORD);
        return new Command(
                Installation.createJavaCommandLine(source, SERVER.getBrokerUrl(), argument), environment, "");
    }
}
