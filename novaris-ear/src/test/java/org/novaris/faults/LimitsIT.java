package org.novaris.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createClaimJson;
import static org.novaris.harness.Samples.createPolicyJson;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;

/** For each documented limit, a request at the limit is accepted and one above it is rejected. */
@AnyDatabase
class LimitsIT {
    static final int MB = 1 << 20;
    static final String MULTIPART = "multipart/form-data; boundary=b";

    final ApiClient api = FaultTestFixture.getShared().createAdminClient().withHeader("Prefer", "wait=60");
    final String number = createUniqueId("limit");

    @Test
    void limitsJsonToOneMegabyte() {
        String claim = createClaimJson(number, "");
        String largest = claim + " ".repeat(MB - claim.length());

        api.post("/api/claims", largest).expectStatus(201);
        assertThat(api.post("/api/claims", largest + " ").expectStatus(413).getTextAt("/detail"))
                .contains("1 MB");
    }

    @Test
    void limitsJsonTo32Levels() {
        IntFunction<ApiResponse> nested =
                levels -> api.post("/api/claims", "{\"x\":".repeat(levels) + "1" + "}".repeat(levels));

        assertThat(nested.apply(32).expectStatus(422).getTextAt("/errors/0/field"))
                .isEqualTo("x");
        assertThat(nested.apply(33).expectStatus(400).getTextAt("/detail")).contains("32 levels");
        nested.apply(100_000).expectStatus(400);
    }

    @Test
    void limitsCoveragesAndLossesTo200() {
        IntFunction<ApiResponse> issue = count -> api.post(
                "/api/policies",
                createPolicyJson(number)
                        .replaceFirst("\\[.*]", createJsonArray(count, "{\"code\": \"C#\", \"limit\": 1}")));
        IntFunction<ApiResponse> submit = count -> api.post(
                "/api/claims",
                createClaimJson(number, "")
                        .replaceFirst("\\[.*]", createJsonArray(count, "{\"coverage\": \"C#\", \"amount\": 1}")));

        assertThat(issue.apply(201).expectStatus(422).getTextAt("/errors/0/field"))
                .isEqualTo("coverages");
        issue.apply(200).expectStatus(201);
        assertThat(submit.apply(201).expectStatus(422).getTextAt("/errors/0/field"))
                .isEqualTo("losses");
        assertThat(submit.apply(200).expectStatus(201).getTextAt("/assessment/payable"))
                .isEqualTo("200.00");
    }

    @Test
    void limitsPageSizeTo1000() {
        api.get("/api/claims?limit=1000").expectStatus(200);
        assertThat(api.get("/api/claims?limit=1001").expectStatus(422).getTextAt("/errors/0/field"))
                .isEqualTo("limit");
    }

    @Test
    void limitsAttachmentTo25Megabytes() {
        String attachments = "/api/claims/"
                + api.post("/api/claims", createClaimJson(number, "")).getTextAt("/claimNumber") + "/attachments";
        IntFunction<ApiResponse> attach = size -> api.postFile(attachments, "a", new byte[size]);

        assertThat(attach.apply(25 * MB + 1).expectStatus(413).getTextAt("/detail"))
                .contains("25 MB");
        assertThat(api.get(attachments).getItems()).isEmpty();
        assertThat(attach.apply(25 * MB).expectStatus(201).getTextAt("/size")).isEqualTo("" + 25 * MB);
    }

    /** Only the start of the body is ever sent, so a response shows that the server did not wait for the rest. */
    @ParameterizedTest
    @CsvSource({
        "/api/claims, application/json",
        "/api/claims/C-1/attachments, " + MULTIPART,
        "/api/imports/claims, text/csv"
    })
    void rejectsOversizedContentLengthBeforeReading(String path, String type) throws IOException {
        try (var socket = new Socket(api.server().getHost(), api.server().getPort())) {
            socket.setSoTimeout((int) Server.TIMEOUT.toMillis() / 2);
            socket.getOutputStream()
                    .write((RequestBodies.formatRequestHead(api, path, type, 500L * MB + 1) + "{").getBytes(UTF_8));

            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .startsWith("HTTP/1.1 413");
        }
    }

    private static String createJsonArray(int count, String item) {
        return IntStream.range(0, count)
                .mapToObj(i -> item.replace("#", "" + i))
                .collect(Collectors.joining(",", "[", "]"));
    }
}
