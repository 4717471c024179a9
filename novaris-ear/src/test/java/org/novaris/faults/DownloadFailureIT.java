package org.novaris.faults;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.api.report.Cutoff;
import org.novaris.client.NovarisClient;
import org.novaris.client.ReportRequest;
import org.novaris.client.UnreachableException;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/**
 * Clients must detect a truncated download. The server's database is damaged, so that April's bordereau fails
 * on its third page and one attachment lacks a chunk. March's bordereau and the other attachment are intact.
 */
@AnyDatabase
class DownloadFailureIT {
    private static final int MARCH_CLAIM_COUNT = 2100;
    private static final int ATTACHMENT_BYTES = 600_000;
    private static final int FORWARDED_BYTES = 100_000;
    private static final int CURL_PARTIAL_FILE = 18;
    private static final String BORDEREAU = "/api/reports/bordereau?month=";
    private static final String ATTACHMENTS = "/api/claims/C-0000001/attachments";

    private static Server server;
    private static ApiClient admin;
    private static TcpServer truncatingProxy;
    private static String intactAttachment;
    private static String damagedAttachment;

    @BeforeAll
    static void startServerOnDamagedDatabase() throws SQLException {
        server = new Server();
        admin = server.start().createClient(User.ADMIN);
        String claims = IntStream.rangeClosed(1, MARCH_CLAIM_COUNT + 1)
                .mapToObj(index ->
                        "R%d,P%1$d,2025-0%d-01,EUR,BUILDING,10\n".formatted(index, index > MARCH_CLAIM_COUNT ? 4 : 3))
                .collect(joining("", "reference,policyNumber,lossDate,currency,coverage,amount\n", ""));
        admin.withHeader("Prefer", "wait=60")
                .send("POST", "/api/imports/claims", BodyPublishers.ofString(claims))
                .expectStatus(200);
        intactAttachment = uploadAttachment();
        damagedAttachment = uploadAttachment();
        server.stop();
        try (var connection = server.connectToDatabase();
                var sql = connection.createStatement()) {
            sql.execute("update stored_claim set currency = 'QQQ' where loss_date = date '2025-04-01'");
            sql.execute("delete from attachment_chunk where id = (select max(id) from attachment_chunk)");
        }
        server.start();
        truncatingProxy = new TcpServer(DownloadFailureIT::forwardStartOfResponse);
        truncatingProxy.open();
    }

    @AfterAll
    static void stopServer() throws IOException {
        server.close();
        truncatingProxy.close();
    }

    @Test
    void returnsProblemWhenBodyFailsHalfway() {
        for (String path :
                List.of(BORDEREAU + "2025-04&format=csv", BORDEREAU + "2025-04&format=json", damagedAttachment)) {
            ApiResponse response = admin.get(path).expectStatus(500);

            assertThat(response.getHeader("Content-Type")).startsWith(Problem.MEDIA_TYPE);
            assertThat(response.getHeader("Content-Disposition")).isEmpty();
            assertThat(response.getTextAt("/status")).isEqualTo("500");
        }
        assertThat(server.readLog()).contains("Currency.getInstance", "but its Content-Length is " + ATTACHMENT_BYTES);
    }

    @Test
    void reportsFailedBodyInClients() {
        var april = ReportRequest.bordereau(YearMonth.of(2025, 4), Cutoff.NONE);
        assertThatThrownBy(() -> createClient(server.getUrl()).reportAsCsv(april))
                .isInstanceOf(Refusal.class);
        server.runCommand("report", "bordereau", "--month", "2025-04", "--format", "csv")
                .expectFailure("The server failed");
    }

    @Test
    void sendsAnIntactBodyWithItsLength() {
        ApiResponse csv = admin.get(BORDEREAU + "2025-03&format=csv").expectStatus(200);
        assertThat(csv.getText()).hasLineCount(MARCH_CLAIM_COUNT + 1);
        assertThat(csv.getHeader("Content-Length")).isEqualTo(Integer.toString(csv.getBytes().length));
        assertThat(admin.get(BORDEREAU + "2025-03").getItems()).hasSize(MARCH_CLAIM_COUNT);
        assertThat(admin.get(intactAttachment).expectStatus(200).getBytes()).hasSize(ATTACHMENT_BYTES);
    }

    /** HTTP/1.0, which proxies also use, has no chunked encoding, so only Content-Length reveals a truncation. */
    @Test
    void detectsTruncationWithCurl(@TempDir Path outputDirectory) {
        for (String path : List.of(BORDEREAU + "2025-03&format=csv", BORDEREAU + "2025-03", intactAttachment)) {
            var curl = new Command(
                    List.of(
                            "curl",
                            "--http1.0",
                            "--noproxy",
                            "*",
                            "--user",
                            User.ADMIN.getAccount() + ":" + User.PASSWORD,
                            "--output",
                            outputDirectory.resolve("body").toString(),
                            getProxyUrl() + path),
                    Map.of(),
                    "");
            assertThat(curl.awaitExitCode()).as(curl::getOutput).isEqualTo(CURL_PARTIAL_FILE);
        }
    }

    @Test
    void detectsTruncationInClients() {
        Command command = runMarchBordereau(getProxyUrl(), List.of());
        var march = ReportRequest.bordereau(YearMonth.of(2025, 3), Cutoff.NONE);

        assertThatThrownBy(() -> createClient(getProxyUrl()).reportAsCsv(march))
                .isInstanceOf(UnreachableException.class);
        assertThat(command.awaitExitCode()).isEqualTo(4);
        assertThat(command.getOutput()).doesNotContain("claimNumber");
    }

    @Test
    void failsCommandWhenOutputDeviceIsFull() {
        Command command = runMarchBordereau(server.getUrl(), List.of("sh", "-c", "exec \"$@\" > /dev/full", "sh"));

        assertThat(command.awaitExitCode()).isEqualTo(5);
        assertThat(command.getOutput()).contains("The output is incomplete");
    }

    private static Command runMarchBordereau(URI url, List<String> wrapper) {
        var commandLine = new ArrayList<>(wrapper);
        commandLine.addAll(
                Installation.createCommandLine("report", "bordereau", "--month", "2025-03", "--format", "csv"));
        return new Command(commandLine, Map.of("NOVARIS_URL", url.toString(), "NOVARIS_PASSWORD", User.PASSWORD), "");
    }

    private static NovarisClient createClient(URI url) {
        return new NovarisClient(url, User.ADMIN.getAccount(), User.PASSWORD);
    }

    private static URI getProxyUrl() {
        return URI.create("http://127.0.0.1:" + truncatingProxy.getPort());
    }

    private static void forwardStartOfResponse(Socket client) throws IOException {
        try (var upstream =
                new Socket(InetAddress.getLoopbackAddress(), server.getUrl().getPort())) {
            TcpServer.runInBackground(client, () -> client.getInputStream().transferTo(upstream.getOutputStream()));
            client.getOutputStream().write(upstream.getInputStream().readNBytes(FORWARDED_BYTES));
        }
    }

    /** Returns the attachment's path. */
    private static String uploadAttachment() {
        return ATTACHMENTS + "/"
                + admin.postFile(ATTACHMENTS, "scan.txt", new byte[ATTACHMENT_BYTES])
                        .expectStatus(201)
                        .getTextAt("/id");
    }
}
