package org.novaris.platform.store;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.novaris.platform.datadirectory.DatabaseBinding;

/** The operations that differ between H2 and PostgreSQL. */
sealed interface Engine permits H2Engine, PostgresEngine {
    /** Returns the identity of the database, or throws if the data directory belongs to another. */
    DatabaseBinding.Identity checkBinding(DatabaseBinding binding) throws SQLException, IOException;

    /** Applies the pending scripts without a timeout. After a kill, either all of them are applied or none. */
    void applyMigrations(Migrations migrations) throws SQLException, IOException;

    /** Returns the connection pool for reads and writes. */
    DataSource getDataSource();

    /** Makes all statements of the transaction that has just begun read from one snapshot. */
    void enableSnapshotIsolation(Connection connection) throws SQLException;

    /** Acquires the lock that excludes the writes of other servers until the current transaction ends. */
    void acquireWriteLock(Connection connection) throws SQLException;

    /** Disables the network and idle timeouts for the current transaction. */
    void disableTimeouts(Connection connection) throws SQLException;

    /** Blocks until all committed transactions are durable. */
    void syncToDisk(Connection connection) throws SQLException;

    /** Returns whether a commit is visible to readers before {@link #syncToDisk} has made it durable. */
    boolean canReadUnsyncedCommits();
}
