package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.Ports;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** One server under the C locale, with a Turkish JVM, in India. Non-ASCII text goes through printf, as octal UTF-8. */
@AnyDatabase
class HostSettingsIT {
    @AutoClose
    static final Server SERVER = new Server()
            .setVariable("LC_ALL", "C")
            .setVariable("TZ", "Asia/Kolkata")
            .setVariable("JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR")
            .setWrapperCommand(
                    "sh", "-c", "export NOVARIS_INSURER_NAME=$(printf 'M\\303\\274nchner'); exec \"$@\"", "sh");

    final ApiClient admin = SERVER.createClient(User.ADMIN);

    /** Of two simultaneous starts, one is rejected, and the other listens on its own port. */
    @BeforeAll
    static void startTwoServersConcurrently() {
        List<Integer> ports = List.of(Ports.allocatePort(), Ports.allocatePort());
        List<Command> starts = ports.stream()
                .map(port -> SERVER.setVariable("NOVARIS_HTTP_PORT", port).launch())
                .toList();
        await().until(() -> starts.stream().anyMatch(start -> start.getOutput().contains("already running")));
        int survivor = starts.getFirst().getOutput().contains("already running") ? 1 : 0;

        assertThat(starts.get(1 - survivor).awaitExitCode()).isOne();
        starts.get(survivor).awaitOutput("Novaris is ready at http://127.0.0.1:" + ports.get(survivor));
        SERVER.setVariable("NOVARIS_HTTP_PORT", ports.get(survivor));
        survivingStart = starts.get(survivor);
    }

    @AutoClose("kill")
    static Command survivingStart;

    @Test
    void storesKeysInDataDirectory() {
        assertThat(SERVER.getDataDirectory().resolve("keys/ltpa.keys")).exists();
    }

    @Test
    void sendsInsurerNameUnchanged() throws MessagingException {
        String policyNumber = Samples.issuePolicy(admin);

        var mail = SERVER.getSmtpServer()
                .awaitMessagesTo(Samples.getHolderEmail(policyNumber), 1)
                .getFirst();

        assertThat(((InternetAddress) mail.getFrom()[0]).getPersonal()).isEqualTo("Münchner");
    }

    @Test
    void readsBackOldDateUnchanged() {
        String claimNumber = admin.withHeader("Prefer", "wait=60")
                .post("/api/claims", Samples.createClaimJson("OLD", "old").replace("2025-05-20", "1900-01-01"))
                .expectStatus(201)
                .getTextAt("/claimNumber");

        assertThat(admin.get("/api/claims/" + claimNumber).getTextAt("/lossDate"))
                .isEqualTo("1900-01-01");
    }

    @Test
    void distinguishesNonAsciiReferencesOnCommandLine() {
        String policyNumber = Samples.issuePolicy(admin);

        submitFromCommandLine(policyNumber, "B\\303\\244r-1").expectSuccess();
        submitFromCommandLine(policyNumber, "B\\303\\266r-1").expectSuccess();
        Command latin1 = submitFromCommandLine(policyNumber, "B\\344r-1");

        assertThat(latin1.awaitExitCode()).isEqualTo(2);
        assertThat(admin.get("/api/claims?policyNumber=" + policyNumber).getItems())
                .extracting(claim -> claim.required("reference").asString())
                .containsExactly("Bör-1", "Bär-1");
    }

    private static Command submitFromCommandLine(String policyNumber, String referenceFormat) {
        var commandLine =
                new ArrayList<>(List.of("sh", "-c", "exec \"$@\" --reference \"$(printf \"$0\")\"", referenceFormat));
        commandLine.addAll(Installation.createCommandLine(
                "claim", "submit", "--policy", policyNumber, "--date", "2025-05-20", "--loss", "BUILDING=100"));
        return new Command(
                commandLine,
                Map.of("LC_ALL", "C", "NOVARIS_URL", SERVER.getUrl().toString(), "NOVARIS_PASSWORD", User.PASSWORD),
                "");
    }
}
