package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Command;
import org.novaris.harness.DedicatedPostgres;
import org.novaris.harness.Installation;
import org.novaris.harness.NetworkNamespace;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Tests the first start, start-up errors and the contents of the package. */
@AnyDatabase
class InstallIT {
    @AutoClose
    final Server server = new Server();

    @Test
    void generatesPasswordAndRestoresCopiedDataDirectory() throws IOException {
        Files.delete(server.getDataDirectory().resolve("accounts.xml"));
        server.start();
        Path passwordFile = server.getDataDirectory().resolve("admin.password");
        String password = Files.readString(passwordFile).strip();
        ApiClient admin = server.createAnonymousClient().withBasicAuth("admin", password);

        assertThat(server.getProcess().getOutput())
                .contains(
                        passwordFile.toString(),
                        server.getUrl().toString(),
                        server.getDataDirectory().toString())
                .doesNotContain(password);
        assertThat(server.getProcess().getOutput().lines()).hasSizeLessThan(7);
        assertThat(server.readLog()).doesNotContain(password).doesNotContainPattern(" [WER] ");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(passwordFile)))
                .isEqualTo("rw-------");
        server.runCommand("serve").expectFailure("Another server is already running");

        admin.post("/api/ops/subscribers/notifications/pause", "").expectStatus(204);
        String policy = Samples.issuePolicy(admin);
        String claim = admin.post("/api/claims", Samples.createClaimJson(policy, policy))
                .expectStatus(201)
                .getTextAt("/claimNumber");
        server.stop();
        Path copy = server.getDataDirectory()
                .resolveSibling(server.getDataDirectory().getFileName() + " restored");
        new Command(List.of("cp", "-a", server.getDataDirectory().toString(), copy.toString()), Map.of(), "")
                .expectSuccess();
        Files.move(
                server.getDataDirectory(),
                server.getDataDirectory()
                        .resolveSibling(server.getDataDirectory().getFileName() + "-lost"));

        Path databaseFile = copy.resolve("database/novaris.mv.db");
        Files.move(databaseFile, copy.resolve("moved.mv.db"));
        server.setVariable("NOVARIS_DATA", copy).launch().expectFailure(databaseFile + " is missing");
        Files.move(copy.resolve("moved.mv.db"), databaseFile);
        server.start();
        assertThat(server.getProcess().getOutput()).doesNotContain(password);
        admin.get("/api/claims/" + claim).expectStatus(200);
        admin.post("/api/ops/subscribers/notifications/resume", "").expectStatus(204);
        server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(policy), 2);
    }

    /** Runs in an isolated network namespace, so that the port is not reachable from the host's network. */
    @Test
    void servesOnlyHttpsOffLoopback() {
        assumeTrue(NetworkNamespace.isAvailable(), "needs unshare and ip");
        try (var namespace = new NetworkNamespace()) {
            server.setVariable("NOVARIS_HTTP_HOST", NetworkNamespace.ADDRESS)
                    .setWrapperCommand(namespace.getEnterCommand())
                    .start();
            String address = NetworkNamespace.ADDRESS + ":" + server.getVariable("NOVARIS_HTTP_PORT");
            String login = "admin:" + User.PASSWORD;

            assertThat(server.getProcess().getOutput()).contains("https://" + address);
            assertThat(namespace
                            .runCommand(List.of(
                                    "curl",
                                    "-sfk",
                                    "--noproxy",
                                    "*",
                                    "-u",
                                    login,
                                    "https://" + address + "/api/policies"))
                            .expectSuccess())
                    .contains("items");
            assertThat(namespace
                            .runCommand(List.of(
                                    "curl",
                                    "-ski",
                                    "--noproxy",
                                    "*",
                                    "-d",
                                    "account=admin&password=" + User.PASSWORD,
                                    "https://" + address + "/sign-in"))
                            .expectSuccess()
                            .lines()
                            .filter(line -> line.startsWith("Set-Cookie")))
                    .hasSize(1)
                    .allMatch(cookie -> cookie.contains("; Secure"));
            assertThat(namespace
                            .runCommand(List.of("curl", "-sf", "--noproxy", "*", "http://" + address + "/health/live"))
                            .awaitExitCode())
                    .isNotZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"NOVARIS_HTTP_PORT", "NOVARIS_BROKER_PORT"})
    void reportsPortInUse(String setting) throws IOException {
        try (var boundSocket =
                new ServerSocket(Integer.parseInt(server.getVariable(setting)), 0, InetAddress.getLoopbackAddress())) {
            server.launch().expectFailure("port " + boundSocket.getLocalPort(), setting);
        }
    }

    @Test
    void reportsUnwritableDataDirectory() {
        server.setVariable("NOVARIS_DATA", server.getDataDirectory().resolve("accounts.xml/data"))
                .launch()
                .expectFailure("cannot write", "NOVARIS_DATA");
    }

    @Test
    void reportsDataDirectoryOfNewerRelease() throws IOException {
        Files.writeString(server.getDataDirectory().resolve("format"), "3\n");

        server.launch().expectFailure("newer release");
    }

    @Test
    void reportsWrongDatabasePasswordAndNewerSchema() throws SQLException {
        try (var postgres = new DedicatedPostgres()) {
            postgres.configureServer(server, "postgres").setVariable("NOVARIS_DB_PASSWORD", "mistaken");

            server.launch().expectFailure("password authentication failed", "NOVARIS_DB_PASSWORD");

            postgres.configureServer(server, "postgres");
            try (var database = DriverManager.getConnection(
                            server.getVariable("NOVARIS_DB_URL"),
                            "novaris",
                            server.getVariable("NOVARIS_DB_PASSWORD"));
                    var sql = database.createStatement()) {
                sql.execute(
                        "create table flyway_schema_history as select 1 installed_rank, 'SQL' as type, 'V999__later.sql' script");
            }
            server.launch().expectFailure("newer release");
        }
    }

    /** Format 1 has no database binding. */
    @Test
    void rejectsH2AfterFormat1RanOnPostgres() throws IOException {
        Files.writeString(server.getDataDirectory().resolve("format"), "1\n");
        Files.writeString(
                Files.createDirectory(server.getDataDirectory().resolve("logs")).resolve("messages.log"),
                "0000002c com.ibm.ws.rsadapter.impl.DatabaseHelper I DSRA8203I: Database product name : PostgreSQL\n");

        server.launch().expectFailure("belongs to the PostgreSQL database", "NOVARIS_DB_URL");
        assertThat(server.getDataDirectory().resolve("format")).hasContent("1");
    }

    @Test
    void reportsInvalidProxyExpression() {
        server.setVariable("NOVARIS_HTTP_PROXIES", "10.0.1.[0-9+")
                .launch()
                .expectFailure("NOVARIS_HTTP_PROXIES", "10.0.1.[0-9+");
    }

    @Test
    void reportsInvalidSelector() {
        server.setVariable("NOVARIS_SELECTOR_REASSESSMENT", "eventType LIKE")
                .launch()
                .expectFailure("novaris.selector.reassessment");
    }

    @Test
    void exitsWhenBrokerFailsToStart() {
        Command start = server.setVariable(
                        "NOVARIS_BROKER_FILE", server.getDataDirectory().resolve("missing.xml"))
                .launch();

        assertThat(start.awaitExitCode()).isOne();
        assertThat(start.getOutput()).containsPattern("Novaris did not start.*missing.xml");
    }

    @Test
    void limitsPackageSizeAndExcludesKeys() throws IOException {
        Path zip = Installation.HOME.resolveSibling("novaris.zip");

        // 15 MB of it is ICU4J, which implements IDNA2008 for e-mail domains.
        assertThat(Files.size(zip)).isLessThan(165_000_000);
        try (var entries = new ZipFile(zip.toFile())) {
            assertThat(entries.stream().map(ZipEntry::getName))
                    .contains(
                            "novaris/bin/novaris", "novaris/LICENSE", "novaris/NOTICE", "novaris/licenses/MPL-2.0.txt")
                    .noneMatch(Pattern.compile("\\.(p12|jks|keys|pem)$|server\\.env|password$")
                            .asPredicate());
        }
    }
}
