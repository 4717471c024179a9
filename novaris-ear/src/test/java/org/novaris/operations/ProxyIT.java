package org.novaris.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Requests with the headers of a proxy that terminates TLS, from trusted and untrusted loopback addresses. */
@AnyDatabase
class ProxyIT {
    private static final String PROXY_ADDRESS = "127.0.0.2";
    private static final String UNTRUSTED_ADDRESS = "127.0.0.1";
    private static final String CLIENT_ADDRESS = "192.0.2.1";
    private static final int FAILURE_LIMIT = 10;

    private static Server server;

    @BeforeAll
    static void startServer() {
        server = new Server()
                .setVariable("NOVARIS_HTTP_PROXIES", PROXY_ADDRESS + "|127.0.1.[0-9]+")
                .start();
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }

    @Test
    void setsSecureCookiesAndRelativeRedirect() throws Exception {
        ApiResponse response = signIn(
                        PROXY_ADDRESS, addForwardedHeaders(server.createAnonymousClient(), CLIENT_ADDRESS))
                .expectStatus(303);

        assertThat(response.getHeader("Location")).isEqualTo("/");
        assertThat(response.httpResponse().headers().allValues("Set-Cookie"))
                .hasSize(1)
                .allSatisfy(cookie -> assertThat(cookie).contains("; Secure", "; HttpOnly"));
    }

    @Test
    void returnsRelativeRestLocation() throws Exception {
        ApiClient api = addForwardedHeaders(server.createClient(User.ADJUSTER), CLIENT_ADDRESS)
                .withHeader("Content-Type", "application/json");

        assertThat(sendPost(PROXY_ADDRESS, api, "/api/claims", Samples.createClaimJson("P-1", "A-1"))
                        .getHeader("Location"))
                .startsWith("/api/");
    }

    @Test
    void limitsSignInsPerForwardedAddress() throws Exception {
        ApiClient limitedClient = addForwardedHeaders(server.createAnonymousClient(), "192.0.2.2");
        ApiClient otherClient = addForwardedHeaders(server.createAnonymousClient(), "192.0.2.3");
        for (int attempt = 0; attempt < FAILURE_LIMIT; attempt++) {
            sendPost(PROXY_ADDRESS, limitedClient.withBasicAuth(User.ADMIN.getAccount(), "wrong"), "/api/claims", "")
                    .expectStatus(401);
        }

        signIn(PROXY_ADDRESS, limitedClient).expectStatus(429);
        sendPost("127.0.1.7", limitedClient.withBasicAuth(User.ADMIN.getAccount(), User.PASSWORD), "/api/claims", "")
                .expectStatus(429);
        signIn(PROXY_ADDRESS, otherClient).expectStatus(303);
        sendPost(PROXY_ADDRESS, otherClient.withBasicAuth(User.ADMIN.getAccount(), "wrong"), "/api/claims", "")
                .expectStatus(401);
    }

    @Test
    void comparesOriginWithHostHeader() throws Exception {
        ApiClient api = addForwardedHeaders(server.createAnonymousClient(), CLIENT_ADDRESS)
                .withHeader("X-Forwarded-Host", "other.example");
        ApiClient sameOrigin =
                api.withHeader("Origin", "https://" + server.getUrl().getAuthority());
        ApiClient otherOrigin = api.withHeader("Origin", "https://other.example");

        signIn(PROXY_ADDRESS, sameOrigin).expectStatus(303);
        signIn(PROXY_ADDRESS, otherOrigin).expectStatus(403);
        sendPost(PROXY_ADDRESS, sameOrigin, "/api/claims", "").expectStatus(401);
        sendPost(PROXY_ADDRESS, otherOrigin, "/api/claims", "").expectStatus(403);
    }

    @Test
    void ignoresHeadersFromUntrustedAddress() throws Exception {
        assertForwardedAddressIsIgnored(server);
    }

    @Test
    void trustsNoProxyByDefault() throws Exception {
        assertForwardedAddressIsIgnored(Server.getShared());
    }

    private static void assertForwardedAddressIsIgnored(Server target) throws Exception {
        // $WSRA is the header in which IBM's web server plug-in forwards the address.
        for (String header : List.of("X-Forwarded-For", "Forwarded", "$WSRA")) {
            ApiClient api = target.createAnonymousClient()
                    .withBasicAuth(UUID.randomUUID().toString(), "wrong");
            String prefix = header.equals("Forwarded") ? "for=192.0.2." : "192.0.2.";
            for (int attempt = 0; attempt <= FAILURE_LIMIT; attempt++) {
                sendPost(UNTRUSTED_ADDRESS, api.withHeader(header, prefix + attempt), "/api/claims", "")
                        .expectStatus(attempt < FAILURE_LIMIT ? 401 : 429);
            }
        }
    }

    private static ApiClient addForwardedHeaders(ApiClient api, String clientAddress) {
        return api.withHeader("X-Forwarded-For", clientAddress).withHeader("X-Forwarded-Proto", "https");
    }

    private static ApiResponse signIn(String sourceAddress, ApiClient api) throws Exception {
        return sendPost(
                sourceAddress,
                api.withHeader("Content-Type", "application/x-www-form-urlencoded"),
                "/sign-in",
                "account=" + User.ADMIN.getAccount() + "&password=" + URLEncoder.encode(User.PASSWORD, UTF_8));
    }

    private static ApiResponse sendPost(String sourceAddress, ApiClient api, String path, String body)
            throws Exception {
        var request = HttpRequest.newBuilder(api.server().resolve(path))
                .POST(BodyPublishers.ofString(body))
                .timeout(Server.TIMEOUT);
        api.headers().forEach(request::header);
        try (HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .localAddress(InetAddress.ofLiteral(sourceAddress))
                .build()) {
            return new ApiResponse(client.send(request.build(), BodyHandlers.ofByteArray()));
        }
    }
}
