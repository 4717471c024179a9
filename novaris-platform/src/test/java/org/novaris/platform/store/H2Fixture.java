package org.novaris.platform.store;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.h2.jdbcx.JdbcDataSource;
import org.novaris.platform.datadirectory.H2Url;

/** An H2 file with its engine, and direct SQL access that bypasses the writer. */
final class H2Fixture implements AutoCloseable {
    static final List<String> PLATFORM_SCRIPTS =
            List.of("db/platform/V1_1__platform.sql", "db/platform/V2_1__platform_integrity.sql");

    private final JdbcDataSource dataSource = new JdbcDataSource();
    private final H2Engine engine;

    H2Fixture(Path directory, String urlSettings) {
        var url = new H2Url("jdbc:h2:file:" + directory.resolve("test") + ";DB_CLOSE_DELAY=-1" + urlSettings);
        dataSource.setURL(url.url());
        engine = new H2Engine(dataSource, url, "", "");
    }

    H2Engine getEngine() {
        return engine;
    }

    void executeSql(String sql) throws SQLException {
        try (var connection = dataSource.getConnection();
                var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    long queryLong(String sql) throws SQLException {
        try (var connection = dataSource.getConnection();
                var statement = connection.createStatement();
                var row = statement.executeQuery(sql)) {
            row.next();
            return row.getLong(1);
        }
    }

    @Override
    public void close() throws SQLException {
        executeSql("shutdown");
    }
}
