package org.novaris.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.api.Json;
import org.novaris.harness.AnyDatabase;
import tools.jackson.databind.JsonNode;

/**
 * Reads and rewrites a golden file for each record that is stored in a column, stored as an idempotent response or sent
 * on a queue. A golden file may gain a field, but existing databases depend on every field that it has.
 */
@AnyDatabase
class StoredJsonIT {
    @ParameterizedTest
    @CsvSource(textBlock = """
            assessment.json,             org.novaris.api.claim.Assessment
            attachment.json,             org.novaris.api.claim.Attachment
            broker-status-received.json, org.novaris.platform.messaging.subscription.BrokerStatus
            broker-status-sent.json,     org.novaris.broker.BrokerStatus
            change-result.json,          org.novaris.api.policy.ChangeResult
            claim.json,                  org.novaris.api.claim.Claim
            claim-request.json,          org.novaris.api.claim.ClaimRequest
            count.json,                  org.novaris.api.ops.Count
            entry.json,                  org.novaris.api.claim.Entry
            import-result.json,          org.novaris.api.importing.ImportResult
            loss.json,                   org.novaris.api.claim.Loss
            note.json,                   org.novaris.api.claim.Note
            notification.json,           org.novaris.api.event.Notification
            policy-event.json,           org.novaris.policy.StoredPolicyEvent
            problem.json,                org.novaris.api.Problem
            registered-claim.json,       org.novaris.intake.SubmissionResult$Registered
            store-report.json,           org.novaris.broker.StoreReportFilter$StoreReport
            store-report.json,           org.novaris.platform.messaging.recovery.StoreReport
            submission.json,             org.novaris.intake.Submission
            """)
    void preservesEveryFieldOfGoldenFile(String fileName, Class<?> recordType) {
        String goldenJson = contentOf(getClass().getResource(fileName), UTF_8);

        Object value = Json.readValue(goldenJson, recordType);

        assertThat(Json.readValue(Json.writeValue(value), JsonNode.class))
                .isEqualTo(Json.readValue(goldenJson, JsonNode.class));
        assertThat(value)
                .as("%s must have a value for every component", fileName)
                .usingRecursiveAssertion()
                .hasNoNullFields();
    }
}
