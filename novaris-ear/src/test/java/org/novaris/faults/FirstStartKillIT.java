package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;

/** No kill during the first start may block a later start. */
@AnyDatabase
class FirstStartKillIT {
    @Test
    void startsAfterKillAtEachStage() throws IOException {
        try (var server = createUninitializedServer()) {
            for (String file : List.of("format", "admin.password", "keys/password", "keys/ltpa.keys")) {
                server.launchAndKillWhen(
                        () -> Files.exists(server.getDataDirectory().resolve(file)));
            }
            server.launchAndKillAfterLogging("to version \"1.3");
            server.launchAndKillWhen(
                    () -> Files.exists(server.getDataDirectory().resolve("database-binding")));

            assertServesClaims(server.start());
        }
    }

    @Test
    void startsWithEmptyFilesLeftByKill() throws IOException {
        try (var server = createUninitializedServer()) {
            Files.createDirectory(server.getDataDirectory().resolve("keys"));
            for (String file : List.of("format", "admin.password", "keys/password", "keys/ltpa.keys", "keys/tls.p12")) {
                Files.createFile(server.getDataDirectory().resolve(file));
            }

            assertServesClaims(server.start());
            assertThat(server.readLog()).doesNotContainPattern(" [WER] ");
        }
    }

    @Test
    void startsAfterKillAtRandomTime() throws IOException {
        int killCount = FaultSuiteSize.selectSize(0, 20);
        assumeTrue(killCount > 0, "runs only with -Dnovaris.faults.long");
        long startNanos = System.nanoTime();
        try (var server = createUninitializedServer().start()) {
            startNanos = System.nanoTime() - startNanos;
            assertServesClaims(server);
        }
        var random = new Random(FaultSuiteSize.SEED);
        for (int kill = 0; kill < killCount; kill++) {
            try (var server = createUninitializedServer()) {
                server.launch();
                LockSupport.parkNanos(random.nextLong(startNanos));
                assertServesClaims(server.kill().start());
            }
        }
    }

    private static Server createUninitializedServer() throws IOException {
        var server = new Server();
        Files.delete(server.getDataDirectory().resolve("accounts.xml"));
        return server;
    }

    private static void assertServesClaims(Server server) throws IOException {
        String password = Files.readString(server.getDataDirectory().resolve("admin.password"))
                .strip();
        ApiClient admin = server.createAnonymousClient().withBasicAuth("admin", password);
        String policyNumber = Samples.issuePolicy(admin);

        assertThat(admin.withHeader("Prefer", "wait=60")
                        .post("/api/claims", Samples.createClaimJson(policyNumber, "first"))
                        .expectStatus(201)
                        .getTextAt("/claimNumber"))
                .isEqualTo("C-0000001");
        server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(policyNumber), 2);
    }
}
