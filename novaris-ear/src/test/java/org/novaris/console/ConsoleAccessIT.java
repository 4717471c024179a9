package org.novaris.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Tests the console's authentication, authorization and cross-site checks over plain HTTP. */
@AnyDatabase
class ConsoleAccessIT {
    private static final String FORM = "application/x-www-form-urlencoded";

    private final Server server = Server.getShared();

    @Test
    void redirectsThroughSignInAndSignOut() {
        assertThat(server.createAnonymousClient()
                        .get("/claims?q=x")
                        .expectStatus(303)
                        .getHeader("Location"))
                .isEqualTo("/sign-in?next=%2Fclaims%3Fq%3Dx");
        ApiResponse signedIn = signIn("adjuster", User.PASSWORD, "/claims?q=x").expectStatus(303);
        assertThat(signedIn.getHeader("Location")).isEqualTo("/claims?q=x");
        assertThat(signedIn.httpResponse().headers().allValues("Set-Cookie"))
                .hasSize(1)
                .allSatisfy(cookie -> assertThat(cookie).contains("HttpOnly", "SameSite=Lax"));

        ApiClient session = createSessionClient(signedIn);
        session.get("/claims").expectStatus(200);
        session.post("/sign-out", "").expectStatus(303);

        session.get("/claims").expectStatus(303);
        session.get("/api/claims").expectStatus(401);
    }

    @ParameterizedTest
    @ValueSource(strings = {"//example.org", "/\\example.org", "https://example.org", "/\t/example.org"})
    void rejectsOpenRedirect(String next) {
        assertThat(signIn("adjuster", User.PASSWORD, next).getHeader("Location"))
                .isEqualTo("/");
    }

    @ParameterizedTest
    @CsvSource({
        "UNDERWRITER, /claims, 403",
        "UNDERWRITER, /claims/new, 403",
        "ADJUSTER, /policies/issue, 403",
        "ADJUSTER, /imports, 403",
        "ADJUSTER, /reports, 403",
        "SUPERVISOR, /messaging, 403",
        "SUPERVISOR, /messaging/mail, 403",
        "SUPERVISOR, /messaging/dead-letters, 403",
        "OPERATOR, /policies, 403",
        "PARTNER, /policies/view?number=x, 403",
        "PARTNER, /policies/mail?number=x, 403",
        "PARTNER, /claims?overdue=true, 403",
        "OPERATOR, /, 200",
        "ADMIN, /nowhere, 404",
        "ADMIN, /claims/x, 404",
        "ADMIN, /claims?lossTo=x, 422",
        "ADMIN, /claims?q=%00, 422",
        "ADMIN, /claims?overdue=true&after=-9223372036854775808, 200",
        "ADMIN, /policies/view, 422",
        "ADMIN, /imports/x, 404"
    })
    void authorizesPagesAndSetsContentSecurityPolicy(User user, String page, int status) {
        ApiResponse response = createSession(user).get(page).expectStatus(status);

        assertThat(response.getHeader("Content-Type")).startsWith("text/html");
        assertThat(response.getHeader("Content-Security-Policy"))
                .contains("default-src 'none'")
                .doesNotContain("unsafe-");
    }

    @ParameterizedTest
    @CsvSource({"Sec-Fetch-Site, cross-site", "Sec-Fetch-Site, same-site", "Origin, http://127.0.0.1:1", "Origin, null"
    })
    void rejectsCrossSiteRequest(String header, String value) {
        String notes = "/claims/" + ConsoleTestData.submitClaim(ConsoleTestData.issuePolicy(), "2025-05-20") + "/notes";
        ApiClient console = createSession(User.ADJUSTER).withHeader("Content-Type", FORM);

        console.withHeader(header, value).post(notes, "text=foreign").expectStatus(403);
        server.createClient(User.ADJUSTER)
                .withHeader(header, value)
                .post("/api" + notes, "{\"text\": \"foreign\"}")
                .expectStatus(403);
        createSession(User.ADJUSTER)
                .post("/api" + notes, "{\"text\": \"by the session alone\"}")
                .expectStatus(401);
        console.withHeader("Origin", server.getUrl().toString())
                .post(notes, "text=ours")
                .expectStatus(303);

        assertThat(console.get("/api" + notes).getItems())
                .extracting(note -> note.get("text").asString())
                .containsExactly("ours");
    }

    @Test
    void sharesSignInLimitBetweenConsoleAndApi() {
        String account = addAccount();
        String unknown = ConsoleTestData.createPolicyNumber();
        assertThat(signIn(account, "wrong", "/").getText()).contains("The account or the password is wrong.");
        await().until(() -> server.createAnonymousClient()
                        .withBasicAuth(account, "wrong")
                        .get("/api/claims")
                        .getStatus()
                == 429);
        await().until(() -> signIn(unknown, "wrong", "/").getStatus() == 429);

        assertThat(signIn(account, User.PASSWORD, "/").expectStatus(429).getText())
                .contains("Too many failed sign-ins");
        assertThat(server.createAnonymousClient()
                        .withBasicAuth(account, User.PASSWORD)
                        .get("/api/claims")
                        .expectStatus(429)
                        .getHeader("Retry-After"))
                .isNotEmpty();
        server.createClient(User.ADJUSTER).get("/api/claims").expectStatus(200);
    }

    @Test
    void endsSessionOfRemovedAccount() {
        String account = addAccount();
        ApiClient session = createSessionClient(signIn(account, User.PASSWORD, "/"));
        session.get("/claims").expectStatus(200);

        server.runCommand("user", "remove", account).expectSuccess();

        await().until(() -> session.get("/claims").getStatus() == 303);
    }

    @Test
    void endsSessionAfterPasswordChange() {
        String account = addAccount();
        ApiClient session = createSessionClient(signIn(account, User.PASSWORD, "/"));
        session.get("/claims").expectStatus(200);

        server.runCommand("user", "remove", account).expectSuccess();
        server.runCommandWithInput("new password\n", "user", "add", account, "--role", "adjuster")
                .expectSuccess();

        session.get("/claims").expectStatus(303);
        assertThat(signIn(account, User.PASSWORD, "/").getText()).contains("The account or the password is wrong.");
    }

    @Test
    void replacesSessionIdAtSignIn() {
        ApiClient previousSession = createSession(User.ADJUSTER);

        ApiResponse secondSignIn = previousSession
                .withHeader("Content-Type", FORM)
                .post("/sign-in", "account=operator&password=%s", URLEncoder.encode(User.PASSWORD, UTF_8));

        createSessionClient(secondSignIn).get("/messaging").expectStatus(200);
        previousSession.get("/messaging").expectStatus(303);
    }

    @Test
    void offersNoOpenIdSignInByDefault() {
        assertThat(server.createAnonymousClient().get("/sign-in").getText()).doesNotContain("/sign-in/oidc");
        server.createAnonymousClient().get("/sign-in/oidc").expectStatus(404);
    }

    @Test
    void servesOnlyReferencedStaticFilesWithoutSession() {
        ApiClient anonymous = server.createAnonymousClient();
        List<String> urls = Pattern.compile("\"(/(?:assets|webjars)/[^\"]+)\"")
                .matcher(anonymous.get("/sign-in").getText())
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();

        assertThat(urls).hasSize(5).allSatisfy(url -> {
            assertThat(url).as("a URL that changes with the file").containsPattern("\\?v=\\w+|/\\d+\\.\\d+\\.\\d+/");
            ApiResponse file = anonymous.get(url).expectStatus(200);
            assertThat(file.getHeader("X-Content-Type-Options")).isEqualTo("nosniff");
            assertThat(file.getHeader("Content-Security-Policy")).contains("default-src 'none'");
        });
        anonymous.get("/assets/missing.js").expectStatus(404);
        anonymous.get("/WEB-INF/web.xml").expectStatus(404);
        anonymous.get("/META-INF/MANIFEST.MF").expectStatus(404);
        assertThat(List.of(
                        "/assets/%2e%2e/WEB-INF/web.xml",
                        "/assets/..%2FWEB-INF/web.xml", "/assets/..%5CWEB-INF%5Cweb.xml"))
                .allSatisfy(path -> assertThat(anonymous.get(path).getText()).doesNotContain("<web-app"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/sign-in", "/api/claims"})
    void rejectsOptionsMethod(String path) {
        server.createClient(User.ADMIN)
                .send("OPTIONS", path, BodyPublishers.noBody())
                .expectStatus(405);
    }

    @Test
    void returnsErrorFragmentOrRedirectHeaderToHtmx() {
        ApiClient anonymous =
                server.createAnonymousClient().withHeader("Content-Type", FORM).withHeader("HX-Request", "true");
        ApiClient operator =
                createSession(User.OPERATOR).withHeader("Content-Type", FORM).withHeader("HX-Request", "true");

        assertThat(anonymous.get("/messaging").expectStatus(200).getHeader("HX-Redirect"))
                .isEqualTo("/sign-in?next=%2Fmessaging");
        assertThat(anonymous
                        .post("/messaging/mail", "eventIds=1")
                        .expectStatus(200)
                        .getText())
                .contains("You have been signed out.")
                .doesNotContain("<html");
        assertThat(operator.post("/messaging/mail", "eventIds=")
                        .expectStatus(200)
                        .getText())
                .contains("Tick at least one row first.");
        assertThat(operator.post("/messaging/mail", "eventIds=x")
                        .expectStatus(200)
                        .getText())
                .contains("data-field=\"eventIds\"");
    }

    @Test
    void rendersUnknownPathAsUncachedPageWithNavigation() {
        ApiResponse page = createSession(User.ADJUSTER).get("/nowhere").expectStatus(404);

        assertThat(page.getText()).contains("Sign out");
        assertThat(page.getHeader("Cache-Control")).isEqualTo("no-store");
    }

    @Test
    void rejectsInvalidFormBodies() {
        ApiClient adjuster = createSession(User.ADJUSTER);
        ApiClient forms = adjuster.withHeader("Content-Type", FORM);
        var chunkedBody = BodyPublishers.fromPublisher(BodyPublishers.ofString("text=note"));

        forms.send("POST", "/claims/C-1/notes", chunkedBody).expectStatus(413);
        forms.post("/claims/C-1/notes", "text=%zz").expectStatus(400);
        adjuster.post("/claims/C-1/notes", "{\"text\": \"note\"}").expectStatus(415);
        adjuster.postFile("/imports", "claims.csv", new byte[1]).expectStatus(403);
        adjuster.postFile("/claims/C-1/attachments", "", new byte[0]).expectStatus(422);
    }

    /** Adds an account and waits until the server has loaded it. */
    private String addAccount() {
        String account = ConsoleTestData.createPolicyNumber();
        server.runCommandWithInput(User.PASSWORD + "\n", "user", "add", account, "--role", "adjuster")
                .expectSuccess();
        await().pollInterval(Duration.ofSeconds(1))
                .until(() -> signIn(account, User.PASSWORD, "/").getStatus() == 303);
        return account;
    }

    private ApiResponse signIn(String account, String password, String next) {
        return server.createAnonymousClient()
                .withHeader("Content-Type", FORM)
                .post(
                        "/sign-in",
                        "account=%s&password=%s&next=%s",
                        account,
                        URLEncoder.encode(password, UTF_8),
                        URLEncoder.encode(next, UTF_8));
    }

    private ApiClient createSession(User user) {
        return createSessionClient(signIn(user.getAccount(), User.PASSWORD, "/"));
    }

    private ApiClient createSessionClient(ApiResponse signIn) {
        return server.createAnonymousClient()
                .withHeader("Cookie", signIn.expectStatus(303).getCookies());
    }
}
