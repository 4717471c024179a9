package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.nio.file.Files;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.ConcurrentCalls;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** Tests the main flows: issuing a policy and submitting a claim, with their responses, PDFs and e-mails. */
class MainFlowsIT {
    private final Server server = Server.getShared();
    private final CustomerFixture defaultCustomer = new CustomerFixture();

    @Test
    void sendsOneEmailWithPdfForPolicy() throws Exception {
        defaultCustomer
                .issueDefaultPolicy()
                .createUnderwriterClient()
                .post("/api/policies", defaultCustomer.createPolicyJson())
                .expectStatus(200);

        MimeMessage mail = server.getSmtpServer()
                .awaitMessagesTo(defaultCustomer.getEmail(), 1)
                .get(0);
        await().until(
                        () -> defaultCustomer
                                .createUnderwriterClient()
                                .get(defaultCustomer.getPolicyPath() + "/notifications")
                                .getTextAt("/items/0/status"),
                        "SENT"::equals);

        List<JsonNode> documents = defaultCustomer
                .createUnderwriterClient()
                .get(defaultCustomer.getPolicyPath() + "/documents")
                .getItems();
        assertThat(documents).hasSize(1);
        byte[] pdf = defaultCustomer
                .createUnderwriterClient()
                .get("/api/documents/" + documents.get(0).path("id").asString())
                .expectStatus(200)
                .getBytes();
        try (var document = Loader.loadPDF(pdf)) {
            assertThat(new PDFTextStripper().getText(document)).contains("Anna Müller", "BUILDING");
        }
        var parts = (Multipart) mail.getContent();
        assertThat((String) parts.getBodyPart(0).getContent()).contains("Dear Anna Müller", defaultCustomer.number());
        assertThat(parts.getBodyPart(1).getInputStream().readAllBytes()).isEqualTo(pdf);
        assertThat(server.getSmtpServer().getMessagesTo(defaultCustomer.getEmail()))
                .hasSize(1);
    }

    @Test
    void assessesAndAcknowledgesClaim() throws Exception {
        server.getSmtpServer()
                .awaitMessagesTo(defaultCustomer.issueDefaultPolicy().getEmail(), 1);

        ApiResponse claim = defaultCustomer
                .postClaim(defaultCustomer.createClaimJson("A", "2025-05-20", "8000.00"))
                .expectStatus(201);

        assertThat(claim.getTextAt("/assessment/outcome")).isEqualTo("COVERED");
        assertThat(claim.getTextAt("/assessment/payable")).isEqualTo("7000.00");
        assertThat(server.createClient(User.ADJUSTER)
                        .get(claim.getHeader("Location"))
                        .getJson())
                .isEqualTo(claim.getJson());
        assertThat((String) server.getSmtpServer()
                        .awaitMessagesTo(defaultCustomer.getEmail(), 2)
                        .get(1)
                        .getContent())
                .contains(claim.getTextAt("/claimNumber"))
                .doesNotContain("7000.00", "COVERED");
    }

    @Test
    void registersOneClaimForConcurrentSubmissions() {
        String notice = defaultCustomer.issueDefaultPolicy().createClaimJson("A", "2025-05-20", 8000);

        List<ApiResponse> responses;
        try (var _ =
                ConcurrentReaders.followNewestClaims(defaultCustomer.server().createClient(User.ADMIN))) {
            responses = ConcurrentCalls.runCopies(16, () -> defaultCustomer.postClaim(notice));
        }

        assertThat(responses)
                .extracting(ApiResponse::getStatus)
                .containsOnly(200, 201)
                .containsOnlyOnce(201);
        assertThat(responses.stream()
                        .map(response -> response.getTextAt("/claimNumber"))
                        .distinct())
                .isEqualTo(defaultCustomer.listClaimNumbers(""))
                .hasSize(1);
    }

    @Test
    void acceptsRepeatedReferenceOnlyWithEqualContent() {
        String first = defaultCustomer
                .issueDefaultPolicy()
                .postClaim(defaultCustomer.createClaimJson("A", "2025-05-20", "8000.00"))
                .expectStatus(201)
                .getTextAt("/claimNumber");

        defaultCustomer
                .postClaim(defaultCustomer
                        .createClaimJson("A", "2025-05-20", "8000")
                        .replace("BUILDING", " building"))
                .expectStatus(200);

        assertThat(defaultCustomer
                        .postClaim(defaultCustomer.createClaimJson("A", "2025-05-20", "8000.01"))
                        .expectStatus(409)
                        .getTextAt("/claimNumber"))
                .isEqualTo(first);
    }

    @Test
    void resolvesAsyncSubmissionToClaimOrProblem() {
        ApiClient async = server.createClient(User.ADJUSTER).withHeader("Prefer", "respond-async");
        defaultCustomer.issueDefaultPolicy();

        assertThat(awaitOutcome(async.post("/api/claims", defaultCustomer.createClaimJson("A", "2025-05-20", 8000)))
                        .expectStatus(200)
                        .getTextAt("/assessment/payable"))
                .isEqualTo("7000.00");
        awaitOutcome(async.post("/api/claims", defaultCustomer.createClaimJson("A", "2025-05-20", 9000)))
                .expectStatus(409);
        awaitOutcome(async.post("/api/claims", defaultCustomer.createClaimJson("B", "2025-05-20", "0.001")))
                .expectStatus(422);
    }

    private ApiResponse awaitOutcome(ApiResponse accepted) {
        String location = accepted.expectStatus(202).getHeader("Location");
        return await().until(
                        () -> server.createClient(User.ADJUSTER).get(location),
                        response -> response.getStatus() != 202);
    }

    @Test
    void registersUnmatchedClaimWithoutRecipient() {
        ClaimFixture claim = defaultCustomer.registerClaim("2025-05-20", 8000);

        assertThat(claim.readClaim().getTextAt("/assessment/outcome")).isEqualTo("POLICY_UNMATCHED");
        await().until(
                        () -> claim.listItems("history")
                                .get(0)
                                .at("/notification/status")
                                .asString(),
                        "NO_ADDRESS"::equals);
    }

    @ParameterizedTest
    @CsvSource({
        "2025-05-20, 2999-01-01, lossDate",
        "8000, -1, losses[0].amount",
        "8000, 8000.001, losses[0].amount",
        "8000, 1e999999999, losses[0].amount",
        "\"cause\", \"couse\", couse"
    })
    void rejectsInvalidClaimField(String validText, String invalidText, String field) {
        String notice = defaultCustomer.issueDefaultPolicy().createClaimJson("A", "2025-05-20", 8000);

        ApiResponse rejection = defaultCustomer
                .postClaim(notice.replaceFirst("(?s)(.*)" + validText, "$1" + invalidText))
                .expectStatus(422);

        assertThat(rejection.getHeader("Content-Type")).isEqualTo("application/problem+json");
        assertThat(rejection.getTextAt("/errors/0/field")).isEqualTo(field);
        assertThat(defaultCustomer.listClaimNumbers("")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2026-01-01, 2025-01-01, expirationDate",
        "EUR, EURO, currency",
        "@example, .example, holder.email",
        "3650.00, 3650.001, premium"
    })
    void rejectsInvalidPolicyField(String validText, String invalidText, String field) {
        assertThat(defaultCustomer
                        .createUnderwriterClient()
                        .post(
                                "/api/policies",
                                defaultCustomer.createPolicyJson().replace(validText, invalidText))
                        .expectStatus(422)
                        .getTextAt("/errors/0/field"))
                .isEqualTo(field);
        defaultCustomer
                .createUnderwriterClient()
                .get(defaultCustomer.getPolicyPath())
                .expectStatus(404);
    }

    @Test
    void generatesOrPreservesPolicyNumber() {
        for (String number : List.of("", "\"policyNumber\": \"a/b +ü;" + defaultCustomer.number() + "\",")) {
            ApiResponse issued = defaultCustomer
                    .createUnderwriterClient()
                    .post(
                            "/api/policies",
                            defaultCustomer.createPolicyJson().replaceFirst("\"policyNumber\".*?,", number))
                    .expectStatus(201);

            assertThat(defaultCustomer
                            .createUnderwriterClient()
                            .get(issued.getHeader("Location"))
                            .expectStatus(200)
                            .getTextAt("/policyNumber"))
                    .isEqualTo(issued.getTextAt("/policyNumber"));
        }
    }

    @Test
    @AnyDatabase
    void holdsMailWithoutSmtpHostAndRetainsDataAcrossRestart() throws Exception {
        try (var dedicatedServer =
                new Server().setVariable("NOVARIS_SMTP_HOST", null).start()) {
            var customer = new CustomerFixture(dedicatedServer).issueDefaultPolicy();
            ClaimFixture claim = customer.registerClaim("2025-05-20", 8000);
            await().until(() -> dedicatedServer
                            .createClient(User.OPERATOR)
                            .get("/api/ops/mail?status=HELD")
                            .getItems()
                            .size()
                    == 2);
            List<String> paths = List.of(
                    customer.getPolicyPath(),
                    customer.getPolicyPath() + "/documents",
                    customer.getPolicyPath() + "/notifications",
                    claim.getPath());
            List<JsonNode> before = paths.stream()
                    .map(path -> dedicatedServer
                            .createClient(User.ADJUSTER)
                            .get(path)
                            .expectStatus(200)
                            .getJson())
                    .toList();

            dedicatedServer.stop().setVariable("NOVARIS_SMTP_HOST", "127.0.0.1").start();

            assertThat(paths.stream()
                            .map(path -> dedicatedServer
                                    .createClient(User.ADJUSTER)
                                    .get(path)
                                    .getJson()))
                    .isEqualTo(before);
            Files.writeString(
                    dedicatedServer.getDataDirectory().resolve("templates/claim.registered.txt"),
                    "Schaden {{claimNumber}}\n\nGrüße, {{addressee.name}}");
            ClaimFixture next = customer.registerClaim("2025-06-20", 8000);
            assertThat(dedicatedServer.getSmtpServer().awaitMessagesTo(customer.getEmail(), 1))
                    .singleElement()
                    .satisfies(mail -> {
                        assertThat(mail.getSubject()).isEqualTo("Schaden " + next.number());
                        assertThat((String) mail.getContent()).contains("Grüße, Anna Müller");
                    });
        }
    }
}
