package org.novaris.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createClaimJson;
import static org.novaris.harness.Samples.createPolicyJson;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;

/** Sends fuzzed requests to every endpoint. Each error must be a problem response with a detail, and never a 5xx. */
class BadRequestsIT {
    static final Pattern PLACEHOLDER = Pattern.compile("<(\\w+)>");
    static final List<String> HEADERS = List.of("Idempotency-Key", "Prefer", "Content-Type", "Accept");

    /** Liberty rejects a path with a control character itself, with a 400 that contains this message id. */
    static final String LIBERTY_REJECTION_CODE = "CWWWC0005I";

    final FaultTestFixture fixture = FaultTestFixture.getShared();
    final Map<String, String> placeholderValues = new HashMap<>();

    @BeforeEach
    void createTestData() {
        String number = createUniqueId("bad");
        fixture.createAdminClient()
                .post("/api/policies", createPolicyJson(number))
                .expectStatus(201);
        String claim = fixture.createAdminClient()
                .withHeader("Prefer", "wait=60")
                .post("/api/claims", createClaimJson(number, ""))
                .expectStatus(201)
                .getTextAt("/claimNumber");
        ApiResponse payment = fixture.createAdminClient()
                .withNewIdempotencyKey()
                .post("/api/claims/" + claim + "/transactions", RequestBodies.PAYMENT);
        placeholderValues.putAll(Map.of(
                "policy",
                number,
                "claim",
                claim,
                "entry",
                payment.expectStatus(201).getTextAt("/id")));
        placeholderValues.putAll(Map.of(
                "id", "1", "uuid", UUID.randomUUID().toString(), "subscriber", "nobody", "flag", "POSSIBLE_DUPLICATE"));
    }

    /** A fuzzed request that was accepted must not produce a poison message. */
    @AfterAll
    static void assertNoDeadLetters() throws Exception {
        try (var load =
                new RecordingLoadGenerator(FaultTestFixture.getShared().createAdminClient(), 1, Duration.ZERO)) {
            load.awaitAcknowledgements(5);
            new ConsistencyCheck(FaultTestFixture.getShared()).verifyAll(load.finishScenarios());
        }
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvFileSource(resources = "endpoints.txt", delimiter = '|', quoteCharacter = '`')
    void neverRespondsWithServerError(String method, String path, String parameters, String body) throws IOException {
        var fuzzer = new RequestFuzzer(FaultSuiteSize.SEED + (method + path).hashCode());
        List<String> names = parameters == null ? List.of("unknown") : List.of(parameters.split(" "));
        for (int i = 0; i < FaultSuiteSize.selectSize(body == null ? 10 : 30, 400); i++) {
            boolean mutatesBody = body != null && !fuzzer.isOneIn(4);
            String url = fillPlaceholders(
                    path,
                    name -> !mutatesBody && fuzzer.isOneIn(5) ? fuzzer.pickUrlValue() : placeholderValues.get(name));
            ApiClient api = fixture.createAdminClient().withNewIdempotencyKey();
            if (!mutatesBody && fuzzer.isOneIn(5)) {
                api = api.withHeader(fuzzer.pickItem(HEADERS), fuzzer.pickHeaderValue());
            } else if (!mutatesBody) {
                url += (url.contains("?") ? "&" : "?") + fuzzer.pickItem(names) + "=" + fuzzer.pickUrlValue();
            }
            String validBody = body == null
                    ? ""
                    : fillPlaceholders(body, placeholderValues::get).replace("\\n", "\r\n");
            if (validBody.startsWith("--")) {
                api = api.withHeader("Content-Type", "multipart/form-data; boundary=b");
            }
            byte[] sent = mutatesBody ? mutateBody(fuzzer, validBody) : validBody.getBytes(UTF_8);

            ApiResponse response = api.send(method, "/api/" + url, BodyPublishers.ofByteArray(sent));

            String description = response + " to " + api.headers() + new String(sent, UTF_8);
            assertThat(response.getStatus()).as(description).isLessThan(500);
            if (response.getStatus() >= 400 && !response.getText().contains(LIBERTY_REJECTION_CODE)) {
                assertThat(response.getHeader("Content-Type")).as(description).startsWith("application/problem+json");
                assertThat(response.getTextAt("/detail"))
                        .as(description)
                        .isNotBlank()
                        .doesNotContain("Exception", "java.", "org.novaris");
            }
        }
    }

    private static byte[] mutateBody(RequestFuzzer fuzzer, String validBody) throws IOException {
        return switch (validBody.charAt(0)) {
            case '{' -> fuzzer.mutateJson(validBody);
            case '-' -> fuzzer.mutateBytes(validBody);
            default -> fuzzer.mutateCsv(validBody);
        };
    }

    private static String fillPlaceholders(String text, UnaryOperator<String> values) {
        return PLACEHOLDER.matcher(text).replaceAll(placeholder -> values.apply(placeholder.group(1)));
    }
}
