package org.novaris.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ReleasedFixture;
import org.novaris.harness.Server;

/** Reads the tables, because the fixture's claims are under calendar-year terms, for which both bases agree. */
class TermStartUpgradeIT {
    @Test
    void fillsInTermStartAndNoticeDateOfEveryVersion() throws SQLException {
        try (var fixture = ReleasedFixture.restore()) {
            Server server = fixture.server().start().stop();

            assertThat(selectColumn(server, """
                            select concat(reference, ' ', term_start) from stored_claim
                            where reference in ('HANDLED', 'IN-RENEWED-TERM', 'UNMATCHED')"""))
                    .containsExactlyInAnyOrder("HANDLED 2025-01-01", "IN-RENEWED-TERM 2026-01-01", "UNMATCHED ");
            assertThat(selectColumn(server, """
                            select concat(p.term_start, ' ', p.notice_date)
                            from past_facts p join stored_claim c on c.id = p.claim_id where c.reference = 'HANDLED'""")).isNotEmpty().containsOnly("2025-01-01 2025-03-04");
        }
    }

    private static List<String> selectColumn(Server server, String sql) throws SQLException {
        List<String> values = new ArrayList<>();
        try (var connection = server.connectToDatabase();
                var statement = connection.createStatement();
                var rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }
}
