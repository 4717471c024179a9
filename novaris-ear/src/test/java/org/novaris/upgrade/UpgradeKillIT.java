package org.novaris.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.novaris.harness.Postgres;
import org.novaris.harness.Server;

/** Repeats every test of the upgrade after it was killed during its SQL scripts and during its data upgrades. */
class UpgradeKillIT extends UpgradeIT {
    @Override
    void runUpgrade(Server server) throws IOException, SQLException {
        if (Postgres.isConfigured()) {
            killWhileScriptOutlastsTimeout(server);
        } else {
            server.launchAndKillAfterLogging("Upgrading the database: script 2.2,");
            assertThat(server.getDataDirectory().resolve("database/novaris-migrating.mv.db"))
                    .exists();
        }
        server.launchAndKillAfterLogging("done up to id");
        assertThat(server.readLog()).contains("Upgrading the database: script 2.1,");
        server.start();
    }

    /** A table lock keeps one statement waiting for three times the configured timeout. */
    private static void killWhileScriptOutlastsTimeout(Server server) throws SQLException {
        try (var lockHolder = DriverManager.getConnection(server.getVariable("NOVARIS_DB_URL"));
                var lock = lockHolder.createStatement();
                var observer = DriverManager.getConnection(server.getVariable("NOVARIS_DB_URL"));
                var query = observer.createStatement()) {
            lockHolder.setAutoCommit(false);
            lock.execute("lock table stored_mail");

            server.setVariable("NOVARIS_DB_TIMEOUT_SECONDS", 2).launchAndKillWhen(() -> hasWaitedSixSeconds(query));

            assertThat(server.getProcess().getOutput())
                    .contains("Upgrading the database: script 2.3,")
                    .doesNotContain("did not start");
            server.setVariable("NOVARIS_DB_TIMEOUT_SECONDS", null);
        }
    }

    private static boolean hasWaitedSixSeconds(Statement query) throws SQLException {
        try (var rows = query.executeQuery("""
                select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
                and query like 'alter table stored_mail%' and query_start < clock_timestamp() - interval '6 s'""")) {
            return rows.next();
        }
    }
}
