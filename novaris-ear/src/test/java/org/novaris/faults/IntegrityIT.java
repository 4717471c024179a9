package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.api.ClaimNumber;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Postgres;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Changes the rows of a paid claim directly in the database, which only PostgreSQL allows while the server runs. */
class IntegrityIT {
    private static final String FULL_PAYMENT = """
            {"type": "PAYMENT", "coverage": "BUILDING", "amount": "7000.00"}""";

    ApiClient api;
    ClaimNumber claimNumber;

    @BeforeEach
    void payClaimInFull() {
        assumeTrue(Postgres.isConfigured(), "needs -Dnovaris.test.postgres");
        api = Server.getShared().createClient(User.ADMIN);
        String policyNumber = Samples.issuePolicy(api);
        claimNumber = ClaimNumber.valueOf(api.withHeader("Prefer", "wait=60")
                .post("/api/claims", Samples.createClaimJson(policyNumber, policyNumber))
                .expectStatus(201)
                .getTextAt("/claimNumber"));
        api.withNewIdempotencyKey().post(getLedgerPath(), FULL_PAYMENT).expectStatus(201);
    }

    /** The update simulates a stale read of the entries by the writer. */
    @Test
    void rejectsPaymentWhileEntriesDisagreeWithTotals() throws SQLException {
        executeUpdate("update stored_entry set status = 'REJECTED' where claim_id = ?");

        api.withNewIdempotencyKey().post(getLedgerPath(), FULL_PAYMENT).expectStatus(503);

        executeUpdate("update stored_entry set status = 'POSTED' where claim_id = ?");
        assertThat(api.get(getLedgerPath()).getItems()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            delete from stored_claim where id = ?                         | foreign key
            update stored_entry set claim_id = -1 where claim_id = ?      | entry_claim
            update stored_entry set amount = -1 where claim_id = ?        | entry_amount
            update stored_entry set type = 'VOID' where claim_id = ?      | entry_void_target
            update stored_claim set closure = 'SETTLED' where id = ?      | claim_closed_date
            """)
    void rejectsInconsistentRow(String sql, String constraint) {
        assertThatThrownBy(() -> executeUpdate(sql)).hasMessageContaining(constraint);
    }

    private String getLedgerPath() {
        return "/api/claims/" + claimNumber + "/transactions";
    }

    private void executeUpdate(String sql) throws SQLException {
        try (var connection = DriverManager.getConnection(Server.getShared().getVariable("NOVARIS_DB_URL"));
                var statement = connection.prepareStatement(sql)) {
            statement.setLong(1, claimNumber.id());
            statement.executeUpdate();
        }
    }
}
