package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Certificate;
import org.novaris.harness.Installation;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import org.novaris.operations.IdentityProviderStub.BrowserUser;

/** Runs the manual's LDAP and OpenID Connect configuration, with the addresses replaced and plain HTTP allowed. */
@AnyDatabase
class ExternalIdentityIT {
    @Test
    void authenticatesLdapUsersTokensAndLocalAccounts() throws Exception {
        try (var server = new Server()) {
            try (var provider = new IdentityProviderStub()) {
                provider.addUser("anna", "claims");
                provider.addUser("ben", "operator");
                server.writeServerXml(readDocumentedConfiguration(server, provider))
                        .setVariable("LDAP_PASSWORD", IdentityProviderStub.PASSWORD)
                        .setVariable("OIDC_CLIENT_SECRET", IdentityProviderStub.CLIENT_SECRET)
                        .setVariable("TRUST_PASSWORD", Certificate.PASSWORD)
                        .setVariable("NOVARIS_AUTH_CACHE_SECONDS", 3)
                        .start();
                assertThat(server.readLog()).doesNotContainPattern(" [WE] ");

                checkLdapUsers(server);
                checkTokens(server, provider);
                checkOpenIdSignIn(server, provider);
                checkRevocation(server, provider);
                checkCredentialChanges(server, provider);
            }
            server.createClient(User.OPERATOR).get("/api/ops/subscribers").expectStatus(200);
        }
    }

    private static void checkLdapUsers(Server server) {
        String policy = Samples.issuePolicy(server.createClient(User.UNDERWRITER));
        // The account name must be normalized, or a user could approve their own payment under another spelling.
        ApiClient ldapUser = server.createAnonymousClient().withBasicAuth("ANNA", IdentityProviderStub.PASSWORD);

        assertThat(ldapUser.withHeader("Prefer", "wait=60")
                        .post("/api/claims", Samples.createClaimJson(policy, policy))
                        .expectStatus(201)
                        .getTextAt("/submittedBy"))
                .isEqualTo("anna");
        ldapUser.get("/api/reports/summary").expectStatus(403);
        server.createAnonymousClient()
                .withBasicAuth("anna", "wrong")
                .get("/api/claims")
                .expectStatus(401);
        server.createAnonymousClient()
                .withBasicAuth("anna", "")
                .get("/api/claims")
                .expectStatus(401);
        server.createAnonymousClient()
                .withBasicAuth("ben", IdentityProviderStub.PASSWORD)
                .get("/api/ops/subscribers")
                .expectStatus(403);
        server.createAnonymousClient()
                .withHeader("Content-Type", "application/x-www-form-urlencoded")
                .post("/sign-in", "account=anna&password=" + IdentityProviderStub.PASSWORD)
                .expectStatus(303);
    }

    private static void checkTokens(Server server, IdentityProviderStub provider) throws Exception {
        Instant expiry = Instant.now().plusSeconds(600);
        String validToken = provider.createToken("agency", "partner", "novaris", expiry);
        String expired = provider.createToken("agency", "partner", "novaris", expiry.minusSeconds(3600));
        String foreign = provider.createToken("agency", "partner", "payroll", expiry);
        String elevated = provider.createToken("agency", "supervisor", "novaris", expiry);
        String forged =
                elevated.substring(0, elevated.lastIndexOf('.')) + validToken.substring(validToken.lastIndexOf('.'));

        // Twelve invalid tokens exceed the limit on failed password sign-ins, which must not apply to tokens.
        for (int round = 0; round < 4; round++) {
            Stream.of(expired, foreign, forged)
                    .forEach(invalidToken -> createBearerClient(server, invalidToken)
                            .get("/api/claims")
                            .expectStatus(401));
        }
        assertThat(createBearerClient(server, validToken)
                        .withHeader("Prefer", "wait=60")
                        .post("/api/claims", Samples.createClaimJson("P-1", "A-1"))
                        .expectStatus(201)
                        .getTextAt("/submittedBy"))
                .isEqualTo("agency");
        createBearerClient(server, validToken).get("/api/policies").expectStatus(403);
        assertThat(server.readLog()).doesNotContain("IllegalStateException", validToken);
    }

    /** Polling keeps each cache entry in use, so that an idle timeout cannot be what revokes the access. */
    private static void checkRevocation(Server server, IdentityProviderStub provider) throws Exception {
        ApiClient basic = server.createAnonymousClient().withBasicAuth("anna", IdentityProviderStub.PASSWORD);
        ApiClient session = server.signInToConsole("anna", IdentityProviderStub.PASSWORD);
        basic.get("/api/claims").expectStatus(200);
        session.get("/claims").expectStatus(200);

        provider.removeFromGroup("anna", "claims");
        await().untilAsserted(() -> basic.get("/api/claims").expectStatus(403));
        await().untilAsserted(() -> session.get("/claims").expectStatus(403));

        provider.deleteUser("anna");
        await().untilAsserted(() -> basic.get("/api/claims").expectStatus(401));
        waitUntilSignedOut(session);
    }

    private static void checkCredentialChanges(Server server, IdentityProviderStub provider) throws Exception {
        provider.addUser("carl", "claims");
        provider.addUser("dora", "claims");
        ApiClient changedSession = server.signInToConsole("carl", IdentityProviderStub.PASSWORD);
        ApiClient disabledSession = server.signInToConsole("dora", IdentityProviderStub.PASSWORD);
        changedSession.get("/").expectStatus(200);

        provider.changePassword("carl", "new-password");
        // Liberty's authentication cache may still contain the old password.
        assertThat(changedSession
                        .withHeader("Cookie", "none=")
                        .post("/sign-in", "account=carl&password=" + IdentityProviderStub.PASSWORD)
                        .getText())
                .contains("The account or the password is wrong.");
        waitUntilSignedOut(changedSession);
        server.signInToConsole("carl", "new-password").get("/").expectStatus(200);

        disabledSession.get("/").expectStatus(200);
        provider.disableUser("dora");
        waitUntilSignedOut(disabledSession);
    }

    private static void checkOpenIdSignIn(Server server, IdentityProviderStub provider) throws Exception {
        ApiClient anonymous = server.createAnonymousClient();
        assertThat(anonymous.get("/sign-in?next=%2Fclaims").getText())
                .contains("Sign in with Acme ID", "href=\"/sign-in/oidc?next=%2Fclaims\"");
        server.createClient(User.ADMIN).get("/sign-in/oidc").expectStatus(404);

        ApiClient session = signInWithProvider(server, provider, Duration.ofMinutes(10), "%2Fclaims", "/claims");
        assertThat(session.get("/claims").expectStatus(200).getText()).contains("erika");
        session.get("/reports").expectStatus(403);
        session.get("/api/claims").expectStatus(200);
        session.post("/api/claims", Samples.createClaimJson("P-1", "A-2")).expectStatus(401);

        waitUntilSignedOut(signInWithProvider(server, provider, Duration.ofSeconds(3), "%2F%2Fexample.org", "/"));

        session.get("/claims").expectStatus(200);
        session.withHeader("Content-Type", "application/x-www-form-urlencoded")
                .post("/sign-out", "")
                .expectStatus(303);
        session.get("/claims").expectStatus(303);
        session.get("/api/claims").expectStatus(401);
    }

    /** Follows the redirects of the authorization code flow, and returns a client with all of the resulting cookies. */
    private static ApiClient signInWithProvider(
            Server server,
            IdentityProviderStub provider,
            Duration idTokenLifetime,
            String next,
            String expectedLocation)
            throws Exception {
        provider.setBrowserUser(new BrowserUser("erika", "adjuster", idTokenLifetime));
        var cookies = new CookieManager();
        try (HttpClient browser = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(provider.certificate.createSslContext())
                .cookieHandler(cookies)
                .build()) {
            String location = server.getUrl() + "/sign-in/oidc?next=" + next;
            for (String expectedPath :
                    List.of("/sign-in/oidc", "/authorize", "/oidcclient/redirect/console", "/sign-in/oidc")) {
                URI url = server.getUrl().resolve(location);
                assertThat(url).hasPath(expectedPath);
                var response =
                        new ApiResponse(browser.send(HttpRequest.newBuilder(url).build(), BodyHandlers.ofByteArray()));
                assertThat(response.getStatus()).as("%s", response).isIn(302, 303);
                location = response.getHeader("Location");
            }
            assertThat(location).isEqualTo(expectedLocation);
        }
        return server.createAnonymousClient()
                .withHeader(
                        "Cookie",
                        String.join(
                                "; ",
                                cookies.get(server.getUrl().resolve("/"), Map.of())
                                        .get("Cookie")));
    }

    private static void waitUntilSignedOut(ApiClient session) {
        await().untilAsserted(() ->
                assertThat(session.get("/claims").getHeader("Location")).startsWith("/sign-in"));
    }

    private static ApiClient createBearerClient(Server server, String token) {
        return server.createAnonymousClient().withHeader("Authorization", "Bearer " + token);
    }

    private static String readDocumentedConfiguration(Server server, IdentityProviderStub provider) throws IOException {
        String manual = Files.readString(Installation.HOME.resolve("docs/operations.md"));
        return Pattern.compile("(?s)```xml(.*?)```")
                .matcher(
                        manual.substring(manual.indexOf("## LDAP and OpenID Connect"), manual.indexOf("## PostgreSQL")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining())
                .replace("ldap.example.org\" port=\"636", "localhost\" port=\"" + provider.ldapPort)
                .replace("id.example.org/", "localhost:" + provider.providerPort + "/")
                .replace("\"https://novaris.example.org\"", "\"" + server.getUrl() + "\" httpsRequired=\"false\"")
                .replace("/etc/novaris/company.p12", provider.certificate.trustStore.toString());
    }
}
