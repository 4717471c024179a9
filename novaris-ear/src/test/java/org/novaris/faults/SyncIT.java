package org.novaris.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.novaris.harness.Samples.createClaimJson;
import static org.novaris.harness.Samples.createPolicyJson;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.RepeatedTest;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Command;

/**
 * Verifies with strace that each response follows an fsync. A kill test cannot show this, because the page cache
 * survives the process. strace delays each fsync by 50 ms, so a response that did not wait for it would appear first.
 */
@AnyDatabase
class SyncIT {
    static final String DATABASE = "novaris.mv.db>";
    static final int FRAGMENT_LENGTH = 8;
    static FaultTestFixture fixture;
    static Path trace;

    @BeforeAll
    static void startServer() {
        var probe = new Command(List.of("sh", "-c", "strace true"), Map.of(), "");
        assumeTrue(probe.awaitExitCode() == 0, () -> "strace does not run here: " + probe.getOutput());
        fixture = new FaultTestFixture();
        trace = fixture.server().getDataDirectory().resolve("trace");
        fixture.server()
                .setVariable("NOVARIS_DB_URL", null)
                .setWrapperCommand(
                        "strace",
                        "--follow-forks",
                        "--seccomp-bpf",
                        "--decode-fds=path",
                        "--string-limit=1000000",
                        "--trace=write,writev,pwrite64,fsync,fdatasync",
                        "--inject=fsync,fdatasync:delay_enter=50ms",
                        "--output=" + trace)
                .start();
    }

    @AfterAll
    static void stopServer() throws Exception {
        if (fixture != null) {
            fixture.close();
        }
    }

    @RepeatedTest(3)
    void syncsPolicyBefore201() throws IOException {
        assertSyncPrecedesResponse(
                201,
                marker -> fixture.createAdminClient()
                        .post("/api/policies", createPolicyJson(marker))
                        .expectStatus(201));
    }

    @RepeatedTest(3)
    void syncsClaimBefore201() throws IOException {
        ApiClient waitingClient = fixture.createAdminClient().withHeader("Prefer", "wait=60");
        assertSyncPrecedesResponse(
                201,
                marker -> waitingClient
                        .post("/api/claims", createClaimJson(marker, ""))
                        .expectStatus(201));
    }

    @RepeatedTest(3)
    void syncsSubmissionBefore202() throws IOException {
        ApiClient asyncClient = fixture.createAdminClient().withHeader("Prefer", "respond-async");
        fixture.pauseSubscribers("intake");
        try {
            assertSyncPrecedesResponse(
                    202,
                    marker -> asyncClient
                            .post("/api/claims", createClaimJson(marker, ""))
                            .expectStatus(202));
        } finally {
            fixture.resumeSubscribers("intake");
        }
    }

    /** Asserts this order: the marker is written to the database file, an fsync completes, the response is written. */
    private static void assertSyncPrecedesResponse(int status, Consumer<String> request) throws IOException {
        // H2 compresses its pages, so only fragments of a random text appear literally.
        String marker = UUID.randomUUID().toString().replace("-", "").toUpperCase(Locale.ROOT);
        Predicate<String> containsMarker = call -> IntStream.rangeClosed(FRAGMENT_LENGTH, marker.length())
                .anyMatch(end -> call.contains(marker.substring(end - FRAGMENT_LENGTH, end)));
        long start = Files.size(trace);
        request.accept(marker);
        String statusLine = "\"HTTP/1.1 " + status;
        String calls = await().until(() -> readTraceFrom(start), text -> text.contains(statusLine));
        List<String> beforeResponse =
                calls.substring(0, calls.indexOf(statusLine)).lines().toList();

        int written = findCallEnd(
                beforeResponse, 0, call -> call.contains(DATABASE) && containsMarker.test(call), "write of the data");
        findCallEnd(
                beforeResponse,
                written + 1,
                call -> call.matches("\\d+ +f(data)?sync\\(.*" + DATABASE + ".*"),
                "sync after the write");
    }

    /** Returns the index of the line on which the first matching call returns. strace splits interleaved calls. */
    private static int findCallEnd(List<String> lines, int from, Predicate<String> call, String description) {
        String thread = null;
        for (int i = from; i < lines.size(); i++) {
            String line = lines.get(i);
            if (thread == null && call.test(line)) {
                thread = line.substring(0, line.indexOf(' ') + 1);
            }
            if (thread != null && line.startsWith(thread) && line.matches(".*\\) += \\d+( \\(DELAYED\\))?")) {
                return i;
            }
        }
        throw new AssertionError("The response was sent before a completed " + description + ". See " + trace);
    }

    private static String readTraceFrom(long offset) throws IOException {
        try (InputStream in = Files.newInputStream(trace)) {
            in.skipNBytes(offset);
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }
}
