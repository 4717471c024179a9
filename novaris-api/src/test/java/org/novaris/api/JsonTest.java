package org.novaris.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.api.claim.ClaimRequest;

class JsonTest {
    private static ClaimRequest readClaimRequest(String json) {
        return Json.readRequest(json.getBytes(UTF_8), ClaimRequest.class);
    }

    private static Problem catchProblem(String json) {
        return catchThrowableOfType(Refusal.class, () -> readClaimRequest(json)).problem();
    }

    @Test
    void normalizesCodesAndAmounts() {
        ClaimRequest claim = readClaimRequest("""
                {"policyNumber": " ho-1 ", "currency": "eur", "description": "  ",
                 "losses": [{"coverage": " building ", "amount": 1234567890123.45}, {"coverage": "A", "amount": "0.10"}]}""");

        assertThat(Json.writeValue(claim)).isEqualTo("""
                {"policyNumber":"ho-1","currency":"EUR",\
                "losses":[{"coverage":"BUILDING","amount":"1234567890123.45"},{"coverage":"A","amount":"0.10"}]}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"lossDate": "20.05.2025"}          | lossDate           | must be a date
            {"lossDate": "2025-02-30"}          | lossDate           | must be a date
            {"lossDate": "+999999999-01-01"}    | lossDate           | must be a date
            {"currency": "XAU"}                 | currency           | must be an ISO 4217 currency
            {"losses": [{"amount": "1,000"}]}   | losses[0].amount   | must be an amount
            {"losses": [{"coverage": " "}]}     | losses[0].coverage | must have 1 to 100 characters
            {"losses": {}}                      | losses             | must be a list
            {"description": "a\\u0000b"}        | description        | must be text
            {"description": "\\ud800"}          | description        | must be text
            {"policyNumber": "A\\nB"}           | policyNumber       | must not contain control characters
            {"lossdate": "2025-05-20"}          | lossdate           | is not a known field
            """)
    void reportsInvalidField(String json, String field, String message) {
        Problem problem = catchProblem(json);

        assertThat(problem.status()).isEqualTo(422);
        assertThat(problem.errors()).singleElement().satisfies(error -> {
            assertThat(error.field()).isEqualTo(field);
            assertThat(error.message()).startsWith(message);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "[]", "null", "{} {}", "{\"cause\": \"A\", \"cause\": \"B\"}"})
    void rejectsBodyThatIsNotOneObject(String json) {
        assertThat(catchProblem(json).status()).isEqualTo(400);
    }

    @Test
    void rejectsBodyAboveLimits() {
        assertThat(catchProblem("{\"a\":" + "[".repeat(32) + "]".repeat(32) + "}")
                        .detail())
                .contains("32 levels");
        assertThat(catchProblem("{}" + " ".repeat(Json.MAX_BYTES)).status()).isEqualTo(413);
        assertThat(catchProblem("{\"losses\": [{}" + ",{}".repeat(300_000) + "]}")
                        .detail())
                .contains("20,000", "200 coverages or losses");
    }

    @Test
    void normalizesInputExceptPolicyNumberAndReference() {
        ClaimRequest claim = readClaimRequest("""
                {"reference": " Mu\u0308\u00A0", "policyNumber": "ho-1\u00A0", "lossDate": "2025-05-20\u00A0",
                 "cause": "\u00A0u\u0308berflutung", "description": "\u200B"}""");

        assertThat(claim.reference()).isEqualTo("Mu\u0308\u00A0");
        assertThat(claim.policyNumber().value()).isEqualTo("ho-1\u00A0");
        assertThat(claim.lossDate()).isEqualTo("2025-05-20");
        assertThat(claim.cause()).hasToString("ÜBERFLUTUNG");
        assertThat(claim.description()).isNull();
        assertThat(readClaimRequest("{\"reference\": \"\u00A0\"}").reference()).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"lossDate\":\"1025-01-01\",\"losses\":[]}",
                "{\"currency\":\"XAU\",\"losses\":[]}",
                "{\"reference\":\"a\\u0000b\",\"losses\":[]}",
                "{\"policyNumber\":\"\u00A0\",\"losses\":[]}",
                "{\"cause\":\"A\\nB\",\"losses\":[]}"
            })
    void readsStoredValuesThatAreInvalidAsInput(String json) {
        assertThat(catchProblem(json).status()).isEqualTo(422);
        assertThat(Json.writeValue(Json.readValue(json, ClaimRequest.class))).isEqualTo(json);
    }
}
