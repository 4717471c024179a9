package org.novaris.platform.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;
import org.novaris.common.io.AtomicFiles;
import org.novaris.platform.datadirectory.H2Url;

/**
 * Migrates a copy of the H2 file and then atomically replaces the original. H2 auto-commits each DDL statement, so a
 * crash during an in-place migration would leave a script partially applied.
 */
record H2Migration(H2Url url, String user, String password) {
    /** The excluded tables have rows before the server has served a request. */
    private static final String COUNT_ROWS = """
            select coalesce(sum(row_count_estimate), 0) from information_schema.tables
            where table_schema = current_schema and table_name not in ('flyway_schema_history', 'OUTBOX_CURSOR')""";

    /** Must run before the connection pool has opened the database. */
    void applyMigrations(Migrations migrations) throws SQLException, IOException {
        Path file = url.getFile();
        Path directory = Files.createDirectories(requireNonNull(file.getParent()));
        try (var lockFile = FileChannel.open(directory.resolve(".migration.lock"), CREATE, WRITE)) {
            lockFile.lock();
            // A file without rows is recreated, because format version 1 could apply its first scripts partially.
            boolean hasRows = Files.exists(file) && countRows() > 0;
            if (hasRows && !migrations.hasPendingScripts(createDataSource(url))) {
                return;
            }
            if (Files.exists(file)) {
                shutDownDatabase(url);
            }
            migrateCopy(migrations, hasRows);
        }
    }

    private void migrateCopy(Migrations migrations, boolean hasRows) throws SQLException, IOException {
        H2Url copy = url.withNameSuffix("-migrating");
        Files.deleteIfExists(copy.getFile());
        try {
            if (hasRows) {
                UpgradeLog.logProgress("copying the H2 file of %d MB".formatted(Files.size(url.getFile()) >> 20));
                Files.copy(url.getFile(), copy.getFile());
            }
            try {
                migrations.applyPendingScripts(createDataSource(copy), /* inOneTransaction= */ false);
            } finally {
                shutDownDatabase(copy);
            }
            AtomicFiles.replaceFile(copy.getFile(), url.getFile());
        } finally {
            Files.deleteIfExists(copy.getFile());
        }
    }

    private long countRows() throws SQLException {
        try (var connection = createDataSource(url).getConnection();
                var statement = connection.createStatement();
                var count = statement.executeQuery(COUNT_ROWS)) {
            count.next();
            return count.getLong(1);
        }
    }

    private void shutDownDatabase(H2Url database) throws SQLException {
        try (var connection = createDataSource(database).getConnection();
                var statement = connection.createStatement()) {
            statement.execute("shutdown");
        }
    }

    private DataSource createDataSource(H2Url database) {
        var dataSource = new JdbcDataSource();
        dataSource.setURL(database.url());
        dataSource.setUser(user);
        dataSource.setPassword(password);
        return dataSource;
    }
}
