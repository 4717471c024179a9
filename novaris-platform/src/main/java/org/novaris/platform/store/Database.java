package org.novaris.platform.store;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.hibernate.SessionFactory;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.config.Secrets;
import org.novaris.platform.datadirectory.DatabaseBinding;
import org.novaris.platform.datadirectory.H2Url;
import org.novaris.platform.time.ShutdownSignal;

/** Runs read and write transactions. Neither returns data that is not yet durable. */
@ApplicationScoped
public class Database {
    private static final int UPDATE_CHUNK_SIZE = 500;

    /** Unshareable, so that closing a connection returns it to the pool before the MDB's transaction has ended. */
    @Resource(lookup = "jdbc/novaris", shareable = false)
    DataSource dataSource;

    @Resource
    ManagedThreadFactory threadFactory;

    @Inject
    Instance<Tables> modules;

    @Inject
    Instance<DataUpgrade> upgrades;

    @Inject
    RestoreNotifier restoreNotifier;

    @Inject
    Clock clock;

    @Inject
    ShutdownSignal shutdownSignal;

    @Inject
    @ConfigProperty(name = "novaris.data")
    String dataDirectory;

    @Inject
    @ConfigProperty(name = "novaris.db.url")
    String url;

    @Inject
    @ConfigProperty(name = "novaris.db.user")
    Optional<String> user;

    private Engine engine;
    private SessionFactory sessionFactory;
    private Writer writer;

    @PostConstruct
    void openDatabase() {
        engine = H2Url.isH2(url)
                ? new H2Engine(dataSource, new H2Url(url), user.orElse(""), Secrets.readSecret("novaris.db.password"))
                : new PostgresEngine(dataSource);
        try {
            var binding = new DatabaseBinding(Path.of(dataDirectory));
            DatabaseBinding.Identity identity = engine.checkBinding(binding);
            engine.applyMigrations(new Migrations(modules.stream()
                    .flatMap(module -> module.migrations().stream())
                    .toList()));
            binding.bindToDatabase(identity);
        } catch (SQLException | IOException e) {
            throw new IllegalStateException("The database cannot be opened: " + e, e);
        }
        sessionFactory = Schema.createSessionFactory(
                engine.getDataSource(), modules.stream().toList());
        writer = new Writer(sessionFactory, engine, clock, threadFactory);
        writeWithoutResult(restoreNotifier::notifyIfRestored);
        new DataUpgradeRunner(writer).runUpgrades(upgrades.stream().toList());
    }

    @PreDestroy
    void closeDatabase() {
        writer.close();
        sessionFactory.close();
    }

    /** Runs {@code work} on a snapshot: no commit becomes visible between its statements. It takes no lock. */
    public <T extends @Nullable Object> T read(Function<ReadTransaction, T> work) {
        writer.requireNonWriterThread();
        shutdownSignal.requireWithinGracePeriod();
        T result;
        try {
            result = ReadTransaction.runInSnapshot(sessionFactory, engine, work);
        } catch (RuntimeException e) {
            throw SqlExceptionClassifier.isTransientFailure(e) ? SqlExceptionClassifier.createUnavailableError() : e;
        }
        writer.waitUntilDurable();
        return result;
    }

    /**
     * Runs {@code work} under the write lock of all servers, and returns once its changes are durable. If {@code work}
     * throws, its changes are rolled back. It may be retried, so it must have no side effect outside the database. It
     * blocks all other writes, so it must be short.
     */
    public <T extends @Nullable Object> T write(Function<WriteTransaction, T> work) {
        return write(List.of(), work);
    }

    /** Like {@link #write(Function)}, but prefetches {@code keys} together with those of the whole batch. */
    public <T extends @Nullable Object> T write(List<BatchLoader.Key<?, ?>> keys, Function<WriteTransaction, T> work) {
        shutdownSignal.requireWithinGracePeriod();
        return writer.submitAndWait(new Write<T>(work, keys));
    }

    /** Like {@link #write(List, Function)}, but does not block. The future completes on the writer thread. */
    public <T> CompletableFuture<T> writeAsync(List<BatchLoader.Key<?, ?>> keys, Function<WriteTransaction, T> work) {
        return writer.submitWrite(new Write<T>(work, keys));
    }

    /**
     * Applies {@code change} to the rows with the given {@code ids}, in one write per chunk. Updates the rows for which
     * it returns true, and returns their count.
     */
    public <T extends VersionedEntity> long updateInChunks(
            Class<T> entity, List<Long> ids, BiPredicate<T, Instant> change) {
        long updatedCount = 0;
        for (List<Long> chunk :
                ids.stream().gather(Gatherers.windowFixed(UPDATE_CHUNK_SIZE)).toList()) {
            updatedCount += write(tx -> {
                List<T> rows = new ArrayList<>(tx.findByColumnValues(entity, "id", chunk.toArray(Long[]::new)));
                rows.removeIf(row -> !change.test(row, tx.getWallClockTime()));
                rows.forEach(tx::update);
                return rows.size();
            });
        }
        return updatedCount;
    }

    /** Like {@link #write(Function)}, for {@code work} that has no result. */
    public void writeWithoutResult(Consumer<WriteTransaction> work) {
        write(tx -> {
            work.accept(tx);
            return true;
        });
    }
}
