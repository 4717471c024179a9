package org.novaris.platform.store;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.hibernate.query.CommonQueryContract;
import org.hibernate.query.SelectionQuery;
import org.jspecify.annotations.Nullable;

/** Runs queries with positional parameters such as {@code ?1}. The returned entities are detached. */
public sealed class ReadTransaction permits WriteTransaction {
    private static final int EXTENDED_NETWORK_TIMEOUT_MILLIS = 600_000;

    private static final ClassValue<String> SELECT_ALL = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> entity) {
            return "select * from " + Schema.getTableName(entity) + " where ";
        }
    };

    final StatelessSession session;

    ReadTransaction(StatelessSession session) {
        this.session = session;
    }

    /** Runs {@code work} in a transaction whose statements all see the same committed state. */
    static <T extends @Nullable Object> T runInSnapshot(
            SessionFactory sessionFactory, Engine engine, Function<ReadTransaction, T> work) {
        return sessionFactory.fromStatelessTransaction(session -> {
            session.doWork(engine::enableSnapshotIsolation);
            return work.apply(new ReadTransaction(session));
        });
    }

    /**
     * Returns the implementation that Hibernate's annotation processor has generated for a Jakarta Data repository. It
     * must only query. In a write it sees the changes made before this call, which flushes them.
     */
    public <R> R getRepository(Class<R> repositoryType) {
        flushChanges();
        try {
            return repositoryType.cast(
                    Class.forName(repositoryType.getName() + "_", true, repositoryType.getClassLoader())
                            .getConstructor(StatelessSession.class)
                            .newInstance(session));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("hibernate-processor has not implemented " + repositoryType.getName() + ".", e);
        }
    }

    public <T> Optional<T> findById(Class<T> entity, Object id) {
        flushTable(entity);
        return Optional.ofNullable(session.get(entity, id));
    }

    public <T, K> List<T> findByKey(BatchLoader.Key<T, K> key) {
        return requireNonNull(key.loader().loadRows(this, List.of(key.value())).get(key.value()));
    }

    /** Creates an HQL query for {@code entity}. {@code clauses} is the text that follows {@code from Entity}. */
    public <T> SelectionQuery<T> createEntityQuery(Class<T> entity, String clauses, Object... parameters) {
        return createQuery(entity, entity, "from " + entity.getName() + " " + clauses, parameters);
    }

    /**
     * Returns the rows whose SQL {@code column} equals one of {@code keys}. Unlike an {@code in} list, the array
     * parameter gives the same SQL text for any number of keys, so the database caches a single plan.
     */
    public <T> List<T> findByColumnValues(Class<T> entity, String column, Object[] keys) {
        return findRowsByKeys(entity, entity, SELECT_ALL.get(entity) + column + " = any(?1)", keys);
    }

    /** Flushes {@code entity}, runs {@code sql} with the array {@code keys} as {@code ?1}, and maps to {@code rowType}. */
    public <T> List<T> findRowsByKeys(Class<?> entity, Class<T> rowType, String sql, Object[] keys) {
        if (keys.length == 0) {
            return List.of();
        }
        flushTable(entity);
        return session.createNativeQuery(sql, rowType).setParameter(1, keys).getResultList();
    }

    /** Returns the rows that match the SQL {@code condition}, which must not reference another table. */
    public <T> List<T> findBySqlCondition(Class<T> entity, String condition, Object... parameters) {
        flushTable(entity);
        return bindParameters(session.createNativeQuery(SELECT_ALL.get(entity) + condition, entity), parameters)
                .getResultList();
    }

    /** Creates a query from {@code hql}, which must read only the table of {@code entity}. */
    public <T> SelectionQuery<T> createQuery(Class<?> entity, Class<T> resultType, String hql, Object... parameters) {
        flushTable(entity);
        return bindParameters(session.createSelectionQuery(hql, resultType), parameters);
    }

    /** Returns the highest id of {@code entity}, or zero if its table is empty. */
    public long getMaxId(Class<?> entity) {
        return createQuery(entity, Long.class, "select coalesce(max(id), 0) from " + entity.getName())
                .getSingleResult();
    }

    /** Raises this connection's network timeout from {@code novaris.db.timeout.seconds} to 600 s, for table scans. */
    public void extendNetworkTimeout() {
        // The pool restores the configured timeout when the connection is returned.
        session.doWork(connection -> connection.setNetworkTimeout(Runnable::run, EXTENDED_NETWORK_TIMEOUT_MILLIS));
    }

    /** Returns the Hibernate session, for joins and native SQL. */
    public StatelessSession getSession() {
        return session;
    }

    void flushChanges() {}

    void flushTable(Class<?> entity) {}

    static <Q extends CommonQueryContract> Q bindParameters(Q query, Object... parameters) {
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i] instanceof Collection<?> values) {
                query.setParameterList(i + 1, values);
            } else {
                query.setParameter(i + 1, parameters[i]);
            }
        }
        return query;
    }
}
