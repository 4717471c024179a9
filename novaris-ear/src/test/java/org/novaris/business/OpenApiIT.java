package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** Compares {@code /openapi} with the server's behavior and with the access rules of {@link RolesIT}. */
class OpenApiIT {
    static final Pattern PATH_PARAMETER = Pattern.compile("\\{(\\w+)}");

    final Server server = Server.getShared();
    final ApiClient admin = server.createClient(User.ADMIN);
    final OpenApiDocument openApi =
            new OpenApiDocument(admin.get("/openapi").expectStatus(200).getJson());
    final String policy = "API-" + UUID.randomUUID();
    final Map<String, String> pathParameters = new HashMap<>(
            Map.of("policy", policy, "kind", "claims", "name", "documents", "flag", "POSSIBLE_DUPLICATE"));
    final Set<String> calledOperations = new HashSet<>();

    @Test
    void requiresAuthentication() {
        for (String path : List.of("/openapi", "/openapi/ui")) {
            server.createAnonymousClient().get(path).expectStatus(401);
            server.createClient(User.PARTNER).get(path).expectStatus(200);
        }
    }

    @Test
    void declaresEveryEndpointWithItsRoles() {
        assertThat(openApi.getOperations().keySet())
                .hasSize((int) RolesIT.listRules().count());
        RolesIT.listRules().forEach(rule -> {
            JsonNode security = openApi.getOperations()
                    .get(rule.method() + " " + rule.path())
                    .get("security");
            assertThat(security.valueStream().map(JsonNode::toString))
                    .as("%s", rule)
                    .containsExactlyInAnyOrderElementsOf(rule.roles().stream()
                            .flatMap(role -> Stream.of("account", "token")
                                    .map(scheme -> "{\"%s\":[\"%s\"]}".formatted(scheme, role)))
                            .toList());
        });
        assertThat(openApi.document().at("/components/securitySchemes").findValuesAsString("scheme"))
                .containsExactly("basic", "bearer");
    }

    /** The error response for an unknown parameter lists the accepted parameters. */
    @Test
    void declaresEveryParameter() {
        openApi.getOperations().keySet().forEach(operation -> {
            assertThat(openApi.getParameterNames(operation, "path"))
                    .containsExactlyElementsOf(PATH_PARAMETER
                            .matcher(operation)
                            .results()
                            .map(placeholder -> placeholder.group(1))
                            .toList());
            List<String> query = openApi.getParameterNames(operation, "query");
            String detail = sendRequest(admin, operation + "?unknown=1", "")
                    .expectStatus(422)
                    .getTextAt("/detail");
            if (query.equals(List.of("options"))) {
                assertThat(detail.replaceAll(".*they are |\\w+\\.FIELD, |\\.$", "")
                                .split(", | and ", -1))
                        .containsExactlyElementsOf(openApi.document()
                                .at("/components/parameters/ImportOptions/schema/properties")
                                .propertyNames());
            } else {
                assertThat(detail).endsWith(query.isEmpty() ? "here." : "there are " + String.join(", ", query) + ".");
            }
        });
    }

    @Test
    void resolvesReferencesAndValidatesExamples() {
        openApi.document().findParents("$ref").forEach(openApi::resolveReference);
        openApi.document().at("/components/schemas").forEachEntry((name, schema) -> {
            assertThat(schema.has("type")).as("a record %s", name).isTrue();
            schema.path("examples").forEach(example -> openApi.assertMatchesSchema(schema, example));
        });
        openApi.document()
                .at("/components/responses")
                .findValues("application/problem+json")
                .forEach(problem -> openApi.assertMatchesSchema(problem.get("schema"), problem.get("example")));
    }

    @Test
    void matchesResponsesOfEveryEndpoint() {
        callOperation("POST /policies");
        pathParameters.put("claim", callOperation("POST /claims").getTextAt("/claimNumber"));
        callOperation("POST /policies/{policy}/endorsements?dryRun=true");
        callOperations("POST /policies/{policy}/", "endorsements", "cancellations", "reinstatements", "renewals");
        String duplicate = openApi.getExample("POST /claims").replace("/1", "/2");
        pathParameters.put(
                "submission",
                callOperation(admin.withHeader("Prefer", "respond-async"), "POST /claims", duplicate)
                        .getTextAt("/submissionId"));
        pathParameters.put(
                "claim",
                await().until(
                                () -> callOperation("GET /submissions/{submission}"),
                                response -> response.getStatus() == 200)
                        .getTextAt("/claimNumber"));
        callOperation("DELETE /claims/{claim}/flags/{flag}");
        callOperations(
                "POST /claims/{claim}/", "amendments", "assignment", "notes", "closure", "reopening", "transactions");
        for (String decision : List.of("withdrawal", "rejection", "approval")) {
            pathParameters.put(
                    "entry",
                    callOperation(server.createClient(User.ADJUSTER), "POST /claims/{claim}/transactions", """
                    {"type": "PAYMENT", "coverage": "BUILDING", "amount": "9000", "exGratia": true, "reason": "Goodwill"}""")
                            .getTextAt("/id"));
            String operation = "POST /claims/{claim}/transactions/{entry}/" + decision;
            callOperation(
                    decision.equals("withdrawal") ? server.createClient(User.ADJUSTER) : admin,
                    operation,
                    openApi.getExample(operation));
        }
        callOperation("POST /claims/{claim}/transactions/{entry}/void");
        pathParameters.put(
                "attachment",
                callOperation(
                                admin.withHeader("Content-Type", "multipart/form-data; boundary=b"),
                                "POST /claims/{claim}/attachments",
                                "--b\r\nContent-Disposition: form-data; name=file; filename=a.txt\r\n\r\nhello\r\n--b--\r\n")
                        .getTextAt("/id"));
        pathParameters.put(
                "document",
                await().until(
                                () -> callOperation("GET /policies/{policy}/documents")
                                        .getTextAt("/items/0/id"),
                                id -> !id.isEmpty()));
        pathParameters.put(
                "event",
                await().until(
                                () -> callOperation("GET /policies/{policy}/notifications"),
                                mail -> mail.getTextAt("/items/0/status").equals("SENT"))
                        .getTextAt("/items/0/eventId"));
        callOperation("POST /notifications/{event}/resend");
        pathParameters.put(
                "id", callOperation("POST /imports/{kind}?dryRun=true").getTextAt("/id"));
        callOperation("POST /imports/{kind}/preview");
        callOperations("POST /ops/subscribers/{name}/", "pause", "resume");
        callOperations(
                "POST /ops/", "dead-letters/replay", "dead-letters/discard", "mail/release", "mail/discard", "replays");
        // With a second claim, a page of one row has the header Novaris-Next.
        admin.post(
                        "/api/claims",
                        Samples.createClaimJson(
                                "UNKNOWN-POLICY", UUID.randomUUID().toString()))
                .expectStatus(201);
        callOperations("GET /reports/", "bordereau?month=9999-12&limit=1", "summary?format=csv", "summary");
        openApi.getOperations().keySet().stream()
                .filter(operation -> operation.startsWith("GET") && !calledOperations.contains(operation))
                .forEach(this::callOperation);

        assertThat(calledOperations)
                .containsExactlyInAnyOrderElementsOf(openApi.getOperations().keySet());
    }

    @Test
    void rejectsMissingKeyWhereDeclaredRequired() {
        callOperation("POST /policies");
        pathParameters.put("claim", callOperation("POST /claims").getTextAt("/claimNumber"));

        for (String operation : List.of("POST /policies/{policy}/endorsements", "POST /claims/{claim}/transactions")) {
            ApiResponse rejection =
                    sendRequest(admin, operation, openApi.getExample(operation)).expectStatus(422);
            openApi.assertDescribes(operation, rejection);
            assertThat(openApi.getOperations()
                            .get(operation)
                            .get("parameters")
                            .valueStream()
                            .map(openApi::resolveReference)
                            .filter(parameter -> parameter.path("required").asBoolean())
                            .map(parameter -> parameter.get("name").asString()))
                    .contains(rejection.getTextAt("/errors/0/field"));
        }
    }

    private void callOperations(String prefix, String... suffixes) {
        Stream.of(suffixes).forEach(suffix -> callOperation(prefix + suffix));
    }

    private ApiResponse callOperation(String request) {
        return callOperation(
                admin.withHeader("Prefer", "wait=60"), request, openApi.getExample(request.split("\\?", 2)[0]));
    }

    private ApiResponse callOperation(ApiClient client, String request, String body) {
        String operation = request.split("\\?", 2)[0];
        ApiResponse response = sendRequest(client.withNewIdempotencyKey(), request, body);
        assertThat(response.getStatus()).as("%s", response).isLessThan(300);
        openApi.assertDescribes(operation, response);
        calledOperations.add(operation);
        return response;
    }

    private ApiResponse sendRequest(ApiClient client, String request, String body) {
        String[] parts = PATH_PARAMETER
                .matcher(request)
                .replaceAll(placeholder -> pathParameters.getOrDefault(placeholder.group(1), "1"))
                .split(" ", 2);
        return client.send(parts[0], "/api" + parts[1], BodyPublishers.ofString(body.replace("HOME-1001", policy)));
    }
}
