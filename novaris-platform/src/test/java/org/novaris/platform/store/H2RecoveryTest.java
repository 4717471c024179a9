package org.novaris.platform.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** H2 2.5.250 and 2.5.252 fail this test: crash recovery loses a last commit that was written into reused space. */
class H2RecoveryTest {
    @TempDir
    Path directory;

    @Test
    void recoversEverySyncedCommitAfterCrash() throws SQLException, IOException {
        try (var connection = DriverManager.getConnection(createUrl("live") + ";RETENTION_TIME=0");
                var statement = connection.createStatement()) {
            statement.execute("create table commits (id int primary key)");
            for (int commitCount = 1; commitCount <= 30; commitCount++) {
                statement.execute("insert into commits values (" + commitCount + ")");
                statement.execute("checkpoint sync");

                // A copy of the open database file simulates a crash.
                Files.copy(directory.resolve("live.mv.db"), directory.resolve(commitCount + ".mv.db"));
                assertThat(countCommits(String.valueOf(commitCount))).isEqualTo(commitCount);
            }
        }
    }

    private int countCommits(String database) throws SQLException {
        try (var connection = DriverManager.getConnection(createUrl(database));
                var statement = connection.createStatement();
                var count = statement.executeQuery("select count(*) from commits")) {
            count.next();
            return count.getInt(1);
        }
    }

    /** The write delay disables the background writer, which could change the file while it is copied. */
    private String createUrl(String database) {
        return "jdbc:h2:file:" + directory.resolve(database) + ";WRITE_DELAY=600000";
    }
}
