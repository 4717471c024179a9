package org.novaris.platform.store;

import java.io.File;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.time.Duration;
import javax.sql.DataSource;
import org.h2.engine.Database;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.datadirectory.DatabaseBinding;
import org.novaris.platform.datadirectory.H2Url;

/**
 * The embedded H2 database. Its file lock excludes other servers, and a commit is durable only after a sync.
 *
 * <p>H2's background writer is disabled: if it takes a commit first, {@code CHECKPOINT SYNC} finds nothing to write and
 * returns before the commit is on disk. This class therefore also runs the compaction that the background writer would.
 */
final class H2Engine implements Engine {
    private static final int TARGET_FILL_PERCENT = 70;

    /** Counts compressed bytes. A compaction blocks all writes for about 25 ms per megabyte. */
    private static final int MAX_COMPACTION_BYTES = 1 << 20;

    private static final Duration COMPACTION_INTERVAL = Duration.ofMillis(250);

    private static final long MIN_FREE_DISK_BYTES = 64 << 20;

    private final DataSource pool;
    private final H2Url url;
    private final String user;
    private final String password;
    private volatile @Nullable Database database;
    private long lastCompactionNanos = System.nanoTime();

    H2Engine(DataSource pool, H2Url url, String user, String password) {
        this.pool = pool;
        this.url = url;
        this.user = user;
        this.password = password;
    }

    @Override
    public DatabaseBinding.Identity checkBinding(DatabaseBinding binding) throws IOException {
        binding.requireCompatibleDatabase(url);
        return binding.identifyH2(url);
    }

    @Override
    public void applyMigrations(Migrations migrations) throws SQLException, IOException {
        new H2Migration(url, user, password).applyMigrations(migrations);
    }

    /**
     * With result reuse, H2 can return a stale cached result to the writer, which could pay a claim twice. The setting
     * is database-wide and each new connection applies the URL's value, so it is disabled whenever one is borrowed.
     */
    @Override
    public DataSource getDataSource() {
        return new InitializingDataSource(pool, _ -> getOpenDatabase().setOptimizeReuseResults(false));
    }

    /** H2's repeatable read takes a separate snapshot of each table. The pool restores the level for the next borrower. */
    @Override
    public void enableSnapshotIsolation(Connection connection) throws SQLException {
        connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
    }

    @Override
    public void acquireWriteLock(Connection connection) throws SQLException {
        MVStore store = getOpenDatabase().getStore().getMvStore();
        store.setAutoCommitDelay(0);
        if (System.nanoTime() - lastCompactionNanos > COMPACTION_INTERVAL.toNanos()) {
            // A failed file write closes the database, and H2 cannot always reopen it.
            if (new File(store.getFileStore().getFileName()).getUsableSpace() < MIN_FREE_DISK_BYTES) {
                throw new SQLRecoverableException(
                        "The disk has less than " + (MIN_FREE_DISK_BYTES >> 20) + " MB free.");
            }
            // This commit rewrites the live pages of the chunks with the lowest fill rate, which frees those chunks.
            try {
                store.compact(TARGET_FILL_PERCENT, MAX_COMPACTION_BYTES);
            } catch (MVStoreException e) {
                throw new SQLRecoverableException(e);
            }
            lastCompactionNanos = System.nanoTime();
        }
    }

    @Override
    public void disableTimeouts(Connection connection) {}

    @Override
    public void syncToDisk(Connection connection) throws SQLException {
        try (var statement = connection.prepareStatement("checkpoint sync")) {
            statement.execute();
        }
    }

    @Override
    public boolean canReadUnsyncedCommits() {
        return true;
    }

    /** Liberty's pool does not expose the driver's connection, so this opens one, again after H2 has closed the file. */
    private Database getOpenDatabase() throws SQLException {
        Database current = database;
        if (current == null || current.getStore().getMvStore().isClosed()) {
            try (var connection = new JdbcConnection(url.url(), null, user, password, false)) {
                current = ((SessionLocal) connection.getSession()).getDatabase();
                database = current;
            }
        }
        return current;
    }
}
