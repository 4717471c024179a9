package org.novaris.platform.store;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.novaris.platform.datadirectory.DatabaseBinding;

/** PostgreSQL. A commit is durable without a sync, and an advisory lock serializes the writes of all servers. */
final class PostgresEngine implements Engine {
    /**
     * The idle timeout releases the lock of a frozen server after 10 s. The lock id is arbitrary. Sequential scans are
     * disabled because writes query by key, and a plan cached for a small table would still scan it after it has grown.
     */
    private static final String ACQUIRE_WRITE_LOCK = """
            select set_config('idle_in_transaction_session_timeout', '10s', true), pg_advisory_xact_lock(1852798561),
              set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)""";

    private final DataSource pool;

    PostgresEngine(DataSource pool) {
        this.pool = pool;
    }

    @Override
    public DatabaseBinding.Identity checkBinding(DatabaseBinding binding) throws SQLException, IOException {
        try (Connection connection = pool.getConnection()) {
            DatabaseBinding.Identity identity = DatabaseBinding.identifyPostgres(connection);
            binding.requireCompatibleDatabase(identity);
            return identity;
        }
    }

    /** The pool restores a connection's network timeout when the connection is returned. */
    @Override
    public void applyMigrations(Migrations migrations) {
        migrations.applyPendingScripts(
                new InitializingDataSource(pool, connection -> connection.setNetworkTimeout(Runnable::run, 0)),
                /* inOneTransaction= */ true);
    }

    @Override
    public DataSource getDataSource() {
        return pool;
    }

    /** Unlike {@link Connection#setTransactionIsolation}, this ends with the transaction and needs no reset. */
    @Override
    public void enableSnapshotIsolation(Connection connection) throws SQLException {
        try (var statement = connection.prepareStatement("set transaction isolation level repeatable read")) {
            statement.execute();
        }
    }

    @Override
    public void acquireWriteLock(Connection connection) throws SQLException {
        try (var statement = connection.prepareStatement(ACQUIRE_WRITE_LOCK)) {
            statement.execute();
        }
    }

    @Override
    public void disableTimeouts(Connection connection) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, 0);
        try (var statement = connection.createStatement()) {
            statement.execute("set local idle_in_transaction_session_timeout = 0");
        }
    }

    @Override
    public void syncToDisk(Connection connection) {}

    @Override
    public boolean canReadUnsyncedCommits() {
        return false;
    }
}
