package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createClaimJson;
import static org.novaris.harness.Samples.createPolicyJson;

import jakarta.jms.JMSException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Command;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** Fills the file system of the data directory under load, then frees space. The server must recover without a restart. */
@AnyDatabase
class FullDiskIT {
    static final long REMAINING_BYTES = 32 << 20;
    /** Mounts a 400 MB tmpfs over the data directory, in the server's private mount namespace. */
    static final String MOUNT_TMPFS_SCRIPT = """
            cd "$NOVARIS_DATA" && mount -t tmpfs -o size=400m small "$NOVARIS_DATA" && cp -a . "$NOVARIS_DATA" \
            && cd / && exec "$@"\
            """;

    @Test
    void rejectsWritesUntilSpaceIsFreed() throws Exception {
        var probe = new Command(List.of("sh", "-c", "unshare -rm mount -t tmpfs trial /tmp"), Map.of(), "");
        assumeTrue(probe.awaitExitCode() == 0, () -> "No mount namespace can be made here: " + probe.getOutput());
        try (var fixture = new FaultTestFixture()) {
            fixture.server()
                    .setVariable("NOVARIS_DB_URL", null)
                    .setVariable(
                            "JAVA_OPTS", fixture.server().getVariable("JAVA_OPTS") + " -Djava.io.tmpdir=$NOVARIS_DATA")
                    .setWrapperCommand("unshare", "-rm", "sh", "-c", MOUNT_TMPFS_SCRIPT, "sh")
                    .start();
            Path fillerFile = Path.of(
                    "/proc/" + fixture.server().getProcess().getPid() + "/root"
                            + fixture.server().getDataDirectory(),
                    "ballast");
            try (var load = new RecordingLoadGenerator(fixture.createAdminClient(), 4, Duration.ZERO)) {
                load.awaitAcknowledgements(30);
                Files.write(fillerFile, new byte[0]);
                appendBytes(fillerFile, fillerFile.toFile().getUsableSpace() - REMAINING_BYTES);
                awaitRejection(() ->
                        fixture.createAdminClient().post("/api/policies", createPolicyJson(createUniqueId("full"))));
                awaitRejection(() ->
                        fixture.createAdminClient().post("/api/claims", createClaimJson(createUniqueId("full"), "")));
                awaitRejection(() -> fixture.createAdminClient()
                        .withHeader("Prefer", "respond-async")
                        .post("/api/claims", createClaimJson(createUniqueId("full"), "")));
                OutageAssertions.awaitReadiness(fixture.server(), 503);

                fixture.createAdminClient().get("/api/claims").expectStatus(200);

                assertThatThrownBy(() -> appendBytes(fillerFile, Long.MAX_VALUE))
                        .hasMessageContaining("No space left");
                OutageAssertions.assertUnavailable(
                        "disk",
                        () -> fixture.createAdminClient().post("/api/imports/claims", "reference\n".repeat(5000)));
                assertThatThrownBy(() -> sendAsPartner(fixture, createClaimJson("full", "full") + " ".repeat(100_000)));

                Files.delete(fillerFile);
                OutageAssertions.awaitReadiness(fixture.server(), 200);
                load.awaitAcknowledgements(30);
                new ConsistencyCheck(fixture).verifyAll(load.finishScenarios());
            }
        }
    }

    /** Retries {@code call}, because the server checks the free space only every 250 ms. */
    private static void awaitRejection(Callable<ApiResponse> call) throws Exception {
        OutageAssertions.assertUnavailable(
                "database|broker", () -> await().until(call, response -> response.getStatus() >= 300));
    }

    private static void appendBytes(Path fillerFile, long bytes) throws IOException {
        var block = new byte[1 << 20];
        try (OutputStream out = Files.newOutputStream(fillerFile, StandardOpenOption.APPEND)) {
            for (long written = 0; written < bytes; written += block.length) {
                out.write(block);
            }
        }
    }

    /** The broker cannot persist the message on a full disk, and stops. */
    private static void sendAsPartner(FaultTestFixture fixture, String claim) throws JMSException {
        try (var partner = new JmsClient(fixture.server().getBrokerUrl(), User.PARTNER)) {
            partner.sendMessage("novaris.claims.intake", claim);
        }
    }
}
