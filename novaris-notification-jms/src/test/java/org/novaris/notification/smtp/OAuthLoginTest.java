package org.novaris.notification.smtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.notification.smtp.TestMail.SENDER;
import static org.novaris.notification.smtp.TestMail.sendMail;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.platform.outbound.DeliveryAttempt.Result;

class OAuthLoginTest {
    private static final String RECIPIENT = "ann@example.org";
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    final HttpServer tokenEndpoint = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    final List<String> tokenRequests = new CopyOnWriteArrayList<>();
    volatile int responseStatus = 200;
    volatile String responseBody = "{\"access_token\": \"token-COUNT\", \"expires_in\": 3599}";

    @AutoClose
    final SmtpStub smtp = new SmtpStub();

    @AutoClose
    final SmtpClient client =
            createClient("http://127.0.0.1:" + tokenEndpoint.getAddress().getPort() + "/token");

    OAuthLoginTest() throws IOException {
        tokenEndpoint.createContext("/token", this::answerTokenRequest);
        tokenEndpoint.start();
    }

    @AfterEach
    void stopTokenEndpoint() {
        tokenEndpoint.stop(0);
    }

    @ParameterizedTest
    @CsvSource({"3599, token-1", "30, token-2"})
    void cachesTokenUntilShortlyBeforeExpiry(String lifetimeSeconds, String secondToken) throws Exception {
        responseBody = responseBody.replace("3599", lifetimeSeconds);
        smtp.repliesByVerb.put("RCPT", "450 Closes the first connection");
        sendMail(client, RECIPIENT);
        smtp.repliesByVerb.remove("RCPT");

        assertThat(sendMail(client, RECIPIENT).result()).isEqualTo(Result.ACCEPTED);
        assertThat(smtp.listCommands("AUTH"))
                .containsExactly(formatAuthCommand("token-1"), formatAuthCommand(secondToken));
        assertThat(tokenRequests)
                .containsOnly(
                        "grant_type=client_credentials&client_id=app&client_secret=s%24%24%26%2B&scope=mail+send");
    }

    @Test
    void replacesRejectedToken() throws Exception {
        smtp.repliesByVerb.put("AUTH", "535 5.7.3 Authentication unsuccessful");
        assertThat(sendMail(client, RECIPIENT).result()).isEqualTo(Result.UNREACHABLE);
        assertThat(client.findOutage().orElseThrow()).contains("535 5.7.3");
        smtp.repliesByVerb.put("AUTH", "235 OK");
        await().until(() -> client.countAllowedAttempts() > 0);

        assertThat(sendMail(client, RECIPIENT).result()).isEqualTo(Result.ACCEPTED);
        assertThat(smtp.listCommands("AUTH")).endsWith(formatAuthCommand("token-2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | {"error": "invalid_client", "error_description": "Expired."} | invalid_client Expired.
            502 | <html>Bad gateway</html>                                     | HTTP 502
            200 | null                                                         | no access_token
            200 | {"access_token": {}}                                         | no access_token
            """)
    void reportsTokenErrorAsOutage(int status, String body, String expected) throws Exception {
        responseStatus = status;
        responseBody = body;

        assertThat(sendMail(client, RECIPIENT).result()).isEqualTo(Result.UNREACHABLE);
        assertThat(client.findOutage().orElseThrow()).contains("NOVARIS_SMTP_OAUTH_TOKEN_URL", expected);
    }

    @Test
    void rejectsTokenUrlWithoutHttps() throws Exception {
        try (SmtpClient misconfiguredClient = createClient("tenant/token")) {
            assertThat(sendMail(misconfiguredClient, RECIPIENT).detail()).contains("must begin with https://");
        }
    }

    private SmtpClient createClient(String tokenUrl) {
        var login = new OAuthLogin(SENDER, tokenUrl, "app", "s$$&+", "mail send", TIMEOUT);
        return new SmtpClient(new SmtpSettings("127.0.0.1", smtp.getPort(), login, 1, TIMEOUT, 0));
    }

    private void answerTokenRequest(HttpExchange exchange) throws IOException {
        try (exchange) {
            tokenRequests.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(responseStatus, 0);
            exchange.getResponseBody()
                    .write(responseBody
                            .replace("COUNT", String.valueOf(tokenRequests.size()))
                            .getBytes(UTF_8));
        }
    }

    private static String formatAuthCommand(String token) {
        String response = "user=" + SENDER + "\001auth=Bearer " + token + "\001\001";
        return "AUTH XOAUTH2 " + Base64.getEncoder().encodeToString(response.getBytes(UTF_8));
    }
}
