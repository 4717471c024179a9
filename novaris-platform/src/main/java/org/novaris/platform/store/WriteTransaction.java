package org.novaris.platform.store;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hibernate.StatelessSession;
import org.hibernate.engine.spi.SharedSessionContractImplementor;

/** A transaction under the write lock. It buffers inserts and updates until their table is queried or it commits. */
public final class WriteTransaction extends ReadTransaction {
    private record PendingChanges(Set<Object> inserts, Set<Object> updates) {}

    private final Clock clock;
    private final Map<Class<?>, PendingChanges> pendingChanges = new LinkedHashMap<>();
    private final PrefetchCache prefetchCache = new PrefetchCache();
    private final Map<Class<?>, Long> maxIds = new HashMap<>();
    private final Set<Runnable> afterCommitActions = new LinkedHashSet<>();
    private final ForeignKeys foreignKeys;
    private final RecordedTime recordedTimeRow;
    private Instant wallClockTime = Instant.EPOCH;
    private Instant currentRecordedTime = Instant.EPOCH;
    private int changeCount;

    /** The caller holds the write lock. */
    WriteTransaction(StatelessSession session, Clock clock, ForeignKeys foreignKeys) {
        super(session);
        this.clock = clock;
        this.foreignKeys = foreignKeys;
        this.recordedTimeRow = RecordedTime.loadRow(new ReadTransaction(session));
    }

    /** Returns the recorded time of this write, which increases with every write even if a clock is set back. */
    public Instant getRecordedTime() {
        return currentRecordedTime;
    }

    /** Returns the time for leases and retries. After the clock has been set back, it precedes the recorded time. */
    public Instant getWallClockTime() {
        return wallClockTime;
    }

    public LocalDate getBusinessDate() {
        return LocalDate.ofInstant(wallClockTime, clock.getZone());
    }

    /** Allocates the id that follows the highest stored or allocated id of {@code entity}. */
    public long allocateId(Class<?> entity) {
        return allocateId(entity, 1);
    }

    public long allocateId(Class<?> entity, long minId) {
        changeCount++;
        long next = Math.max(minId, maxIds.computeIfAbsent(entity, this::getMaxId) + 1);
        maxIds.put(entity, next);
        return next;
    }

    @Override
    public <T, K> List<T> findByKey(BatchLoader.Key<T, K> key) {
        return prefetchCache.takeRows(this, key);
    }

    public void insert(Object entity) {
        registerChange(entity).inserts().add(entity);
    }

    /** Fails the write, when it is flushed, if the row has changed since {@code entity} was read. */
    public void update(VersionedEntity entity) {
        PendingChanges table = registerChange(entity);
        if (!table.inserts().contains(entity)) {
            table.updates().add(entity);
        }
    }

    private PendingChanges registerChange(Object entity) {
        changeCount++;
        prefetchCache.evictRow(entity);
        return pendingChanges.computeIfAbsent(
                entity.getClass(), type -> new PendingChanges(new LinkedHashSet<>(), new LinkedHashSet<>()));
    }

    /** Runs an HQL {@code update} or {@code delete}, and returns the number of affected rows. */
    public int executeUpdate(String hql, Object... parameters) {
        return bindParameters(getSession().createMutationQuery(hql), parameters).executeUpdate();
    }

    /** Runs {@code action} on the writer thread once this write is durable. {@code action} must not block. */
    public void runAfterCommit(Runnable action) {
        afterCommitActions.add(action);
    }

    @Override
    public StatelessSession getSession() {
        changeCount++;
        prefetchCache.evictAllRows();
        flushChanges();
        return session;
    }

    /** Executes the buffered inserts and updates, which releases their memory. */
    @Override
    public void flushChanges() {
        List.copyOf(pendingChanges.keySet()).forEach(this::flushTable);
    }

    @Override
    void flushTable(Class<?> entity) {
        PendingChanges table = pendingChanges.remove(entity);
        if (table != null) {
            foreignKeys.getReferencedEntities(entity).forEach(this::flushTable);
            table.inserts().forEach(session::insert);
            table.updates().forEach(session::update);
            // A stateless session does not execute its pending JDBC batch before a query, even on the same table.
            ((SharedSessionContractImplementor) session).getJdbcCoordinator().executeBatch();
        }
    }

    /** Adds {@code key} to the next query of its loader. */
    public void declareKey(BatchLoader.Key<?, ?> key) {
        prefetchCache.declareKey(key);
    }

    /** Discards the prefetched rows of {@code key}. A write must call this if its loader's rows are not entities. */
    public void evictKey(BatchLoader.Key<?, ?> key) {
        prefetchCache.evictKey(key);
    }

    /** Advances the times for the next write of the batch, and returns {@link #getChangeCount()}. */
    int beginWrite() {
        wallClockTime = clock.instant().truncatedTo(ChronoUnit.MICROS);
        currentRecordedTime = recordedTimeRow.advanceTime(wallClockTime);
        return changeCount;
    }

    /** Flushes all buffered changes, with the recorded time of the last write, before the commit. */
    void flushForCommit() {
        update(recordedTimeRow);
        flushChanges();
    }

    int getChangeCount() {
        return changeCount;
    }

    List<Runnable> getAfterCommitActions() {
        return List.copyOf(afterCommitActions);
    }
}
