package org.novaris.platform.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.flywaydb.core.api.FlywayException;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class H2EngineTest {
    private static final String INITIAL_SCRIPT = H2Fixture.PLATFORM_SCRIPTS.getFirst();

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(strings = {"", ";OPTIMIZE_REUSE_RESULTS=1", ";INIT=SET OPTIMIZE_REUSE_RESULTS 1"})
    void disablesResultReuseWhateverTheUrlSets(String settings) throws SQLException {
        try (var h2 = new H2Fixture(directory, settings);
                var _ = h2.getEngine().getDataSource().getConnection();
                var connection = h2.getEngine().getDataSource().getConnection()) {
            var session = (SessionLocal) ((JdbcConnection) connection).getSession();

            assertThat(session.getDatabase().getOptimizeReuseResults()).isFalse();
        }
    }

    @Test
    void leavesDatabaseUnchangedWhenScriptFailsHalfway() throws SQLException, IOException {
        try (var h2 = new H2Fixture(directory, "")) {
            h2.getEngine().applyMigrations(new Migrations(List.of(INITIAL_SCRIPT)));
            h2.executeSql("insert into used_key values ('key', 'fingerprint', 'result')");

            assertThatThrownBy(() -> h2.getEngine()
                            .applyMigrations(new Migrations(List.of(INITIAL_SCRIPT, "db/V9__fails_halfway.sql"))))
                    .isInstanceOf(FlywayException.class);

            h2.getEngine().applyMigrations(new Migrations(H2Fixture.PLATFORM_SCRIPTS));
            assertThat(h2.queryLong("select count(*) from used_key")).isOne();
        }
    }

    @Test
    void rebuildsFileWithHalfAppliedFirstMigration() throws SQLException, IOException {
        try (var h2 = new H2Fixture(directory, "")) {
            h2.getEngine().applyMigrations(new Migrations(List.of(INITIAL_SCRIPT)));
            h2.executeSql("delete from \"flyway_schema_history\"; drop table pause");

            h2.getEngine().applyMigrations(new Migrations(H2Fixture.PLATFORM_SCRIPTS));

            assertThat(h2.queryLong("select count(*) from pause")).isZero();
        }
    }

    @Test
    void rejectsDatabaseOfNewerRelease() throws SQLException, IOException {
        try (var h2 = new H2Fixture(directory, "")) {
            h2.getEngine().applyMigrations(new Migrations(H2Fixture.PLATFORM_SCRIPTS));

            assertThatThrownBy(() -> h2.getEngine().applyMigrations(new Migrations(List.of(INITIAL_SCRIPT))))
                    .hasMessageContaining("not resolved locally: 2.1");
        }
    }
}
