package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Calls every endpoint with every role. The paths name no existing resource, so authorized calls change nothing. */
@AnyDatabase
class RolesIT {
    private static final String RULES = """
            POST /policies                                      underwriter
            GET /policies                                       underwriter adjuster supervisor
            GET /policies/{policy}                              underwriter adjuster supervisor
            GET /policies/{policy}/history                      underwriter adjuster supervisor
            GET /policies/{policy}/documents                    underwriter adjuster supervisor
            GET /policies/{policy}/notifications                underwriter adjuster supervisor
            POST /notifications/{event}/resend                  underwriter adjuster supervisor operator
            GET /policy-number-collisions                       underwriter adjuster supervisor
            GET /documents/{document}                           underwriter adjuster supervisor
            POST /policies/{policy}/endorsements                underwriter
            POST /policies/{policy}/cancellations               underwriter
            POST /policies/{policy}/reinstatements              underwriter
            POST /policies/{policy}/renewals                    underwriter
            POST /claims                                        adjuster supervisor partner
            GET /claims                                         adjuster supervisor partner
            GET /claims/{claim}                                 adjuster supervisor partner
            GET /submissions/{submission}                       adjuster supervisor partner
            GET /claims/{claim}/history                         adjuster supervisor
            POST /claims/{claim}/amendments                     adjuster supervisor
            POST /claims/{claim}/assignment                     adjuster supervisor
            DELETE /claims/{claim}/flags/{flag}                 adjuster supervisor
            POST /claims/{claim}/notes                          adjuster supervisor
            GET /claims/{claim}/notes                           adjuster supervisor
            POST /claims/{claim}/attachments                    adjuster supervisor
            GET /claims/{claim}/attachments                     adjuster supervisor
            GET /claims/{claim}/attachments/{attachment}        adjuster supervisor
            POST /claims/{claim}/closure                        adjuster supervisor
            POST /claims/{claim}/reopening                      adjuster supervisor
            POST /claims/{claim}/transactions                   adjuster supervisor
            GET /claims/{claim}/transactions                    adjuster supervisor
            POST /claims/{claim}/transactions/{entry}/void      adjuster supervisor
            POST /claims/{claim}/transactions/{entry}/withdrawal adjuster supervisor
            POST /claims/{claim}/transactions/{entry}/approval  supervisor
            POST /claims/{claim}/transactions/{entry}/rejection supervisor
            POST /imports/{kind}                                supervisor
            POST /imports/{kind}/preview                        supervisor
            GET /imports/runs/{id}                              supervisor
            GET /reports/summary                                supervisor
            GET /reports/loss-ratio                             supervisor
            GET /reports/triangle                               supervisor
            GET /reports/bordereau                              supervisor
            GET /ops/destinations                               operator
            GET /ops/subscribers                                operator
            POST /ops/subscribers/{name}/pause                  operator
            POST /ops/subscribers/{name}/resume                 operator
            GET /ops/dead-letters                               operator
            GET /ops/dead-letters/groups                        operator
            POST /ops/dead-letters/replay                       operator
            POST /ops/dead-letters/discard                      operator
            GET /ops/mail                                       operator
            POST /ops/mail/release                              operator
            POST /ops/mail/discard                              operator
            POST /ops/replays                                   operator
            """;
    private static final Map<String, User> ROLES = Map.of(
            "underwriter",
            User.UNDERWRITER,
            "adjuster",
            User.ADJUSTER,
            "supervisor",
            User.SUPERVISOR,
            "operator",
            User.OPERATOR,
            "partner",
            User.PARTNER);

    record Rule(String method, String path, List<String> roles) {
        int requestStatus(ApiClient api) {
            String url = path.replace("{claim}", "C-999999999")
                    .replace("{flag}", "COVER_CHANGED")
                    .replace("{kind}", "claims")
                    .replace("{submission}", UUID.randomUUID().toString())
                    .replaceAll("\\{\\w+}", "0")
                    .replace("bordereau", "bordereau?month=2001-01");
            return api.send(
                            method,
                            "/api" + url,
                            method.equals("GET") ? BodyPublishers.noBody() : BodyPublishers.ofString("{}"))
                    .getStatus();
        }
    }

    static Stream<Rule> listRules() {
        return RULES.lines()
                .map(line -> List.of(line.split(" +")))
                .map(columns -> new Rule(columns.get(0), columns.get(1), columns.subList(2, columns.size())));
    }

    @ParameterizedTest
    @MethodSource("listRules")
    void authorizesOnlyListedRoles(Rule rule) {
        Server server = Server.getShared();

        assertThat(rule.requestStatus(server.createAnonymousClient())).isEqualTo(401);
        ROLES.forEach((role, user) -> assertThat(rule.requestStatus(server.createClient(user)))
                .as(role)
                .isIn(rule.roles().contains(role) ? List.of(200, 400, 404, 422) : List.of(403)));
    }

    @Test
    void forbidsSubscriberOnEveryEndpoint() {
        Server server = Server.getShared();
        server.runCommandWithInput(User.PASSWORD + "\n", "user", "add", "event-reader", "--role", "subscriber")
                .expectSuccess();
        ApiClient subscriber = server.createAnonymousClient().withBasicAuth("event-reader", User.PASSWORD);
        await().pollInterval(Duration.ofSeconds(1))
                .untilAsserted(() -> subscriber.get("/openapi").expectStatus(200));

        assertThat(listRules())
                .allSatisfy(rule -> assertThat(rule.requestStatus(subscriber)).isEqualTo(403));
    }

    @Test
    void coversEveryEndpoint() {
        Stream<String> endpoints = new ClassFileImporter()
                .importPath("../novaris-web/target/classes/org/novaris/web/rest").stream()
                        .filter(type -> type.isAnnotatedWith(Path.class))
                        .flatMap(type -> type.getMethods().stream())
                        .flatMap(method -> method.getAnnotations().stream()
                                .filter(annotation -> annotation.getRawType().isAnnotatedWith(HttpMethod.class))
                                .map(verb -> verb.getRawType().getSimpleName() + " " + getPath(method)));

        assertThat(endpoints)
                .containsExactlyInAnyOrderElementsOf(listRules()
                        .map(rule -> rule.method() + " " + rule.path())
                        .toList());
    }

    private static String getPath(JavaMethod method) {
        return "/" + method.getOwner().getAnnotationOfType(Path.class).value()
                + method.tryGetAnnotationOfType(Path.class)
                        .map(path -> "/" + path.value())
                        .orElse("");
    }
}
