package org.novaris.platform.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.h2.jdbcx.JdbcDataSource;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.novaris.harness.Postgres;
import org.novaris.platform.datadirectory.H2Url;
import org.postgresql.ds.PGSimpleDataSource;

/** Commits a transfer between the statements of one read. It is in this module so that it also runs on PostgreSQL. */
class SnapshotReadIT {
    private Engine engine;
    private SessionFactory sessionFactory;

    @BeforeEach
    void createTables(@TempDir Path directory) {
        engine = Postgres.isConfigured() ? createPostgresEngine() : createH2Engine(directory);
        sessionFactory = Schema.createSessionFactory(engine.getDataSource(), List.of());
        commitSql("create table source as select 100 as balance; create table target as select 0 as balance");
    }

    @AfterEach
    void closeSessionFactory() {
        sessionFactory.close();
    }

    @Test
    void hidesCommitBetweenStatementsOfOneRead() {
        List<Integer> balances = ReadTransaction.runInSnapshot(sessionFactory, engine, tx -> {
            int sourceBalance = readBalance(tx, "source");
            commitSql("update source set balance = 70; update target set balance = 30");
            return List.of(sourceBalance, readBalance(tx, "target"), readBalance(tx, "source"));
        });
        int laterBalance = ReadTransaction.runInSnapshot(sessionFactory, engine, tx -> readBalance(tx, "target"));

        assertThat(balances).containsExactly(100, 0, 100);
        assertThat(laterBalance).isEqualTo(30);
    }

    private static Engine createPostgresEngine() {
        var dataSource = new PGSimpleDataSource();
        dataSource.setURL(Postgres.createDatabase());
        return new PostgresEngine(dataSource);
    }

    private static Engine createH2Engine(Path directory) {
        var url = new H2Url("jdbc:h2:file:" + directory.resolve("test"));
        var dataSource = new JdbcDataSource();
        dataSource.setURL(url.url());
        return new H2Engine(dataSource, url, "", "");
    }

    private static int readBalance(ReadTransaction tx, String table) {
        return tx.getSession()
                .createNativeQuery("select balance from " + table, Integer.class)
                .getSingleResult();
    }

    private void commitSql(String sql) {
        sessionFactory.inStatelessTransaction(session -> session.doWork(connection -> {
            try (var statement = connection.createStatement()) {
                statement.execute(sql);
            }
        }));
    }
}
