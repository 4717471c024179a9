package org.novaris.platform.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.novaris.api.Refusal;

/** Tests the writer on an H2 file. */
class WriterTest {
    private static final Instant NOON = Instant.parse("2025-05-20T12:00:00Z");

    @Entity
    @Table(name = "account")
    static class Account extends VersionedEntity {
        @Id
        long id = 1;

        int balance = 100;
    }

    @Entity
    @Table(name = "transfer")
    static class Transfer {
        @Id
        long id = 1;

        @Column(name = "account_id")
        long accountId = 1;
    }

    H2Fixture h2;
    SessionFactory sessionFactory;
    Writer writer;

    @BeforeEach
    void openDatabase(@TempDir Path directory) throws SQLException, IOException {
        h2 = new H2Fixture(directory, "");
        List<String> scripts = Stream.concat(H2Fixture.PLATFORM_SCRIPTS.stream(), Stream.of("db/V8__writer_test.sql"))
                .toList();
        h2.getEngine().applyMigrations(new Migrations(scripts));
        sessionFactory = Schema.createSessionFactory(
                h2.getEngine().getDataSource(),
                List.of(new Tables(
                        scripts,
                        List.of(RecordedTime.class, DataUpgradeProgress.class, Account.class, Transfer.class))));
        writer = createWriter(NOON);
    }

    @AfterEach
    void closeDatabase() throws SQLException {
        writer.close();
        sessionFactory.close();
        h2.close();
    }

    @Test
    void rejectsWriteThatKeepsReadingStaleRow() throws SQLException {
        runWrite(WriterTest::insertAccount);
        var staleReads = new ArrayDeque<>(List.of(readAccount(), readAccount(), readAccount()));
        runWrite(tx -> withdrawAmount(tx, findAccount(tx), 100));

        assertThatThrownBy(() -> runWrite(tx -> {
                    tx.insert(new Transfer());
                    return withdrawAmount(tx, staleReads.remove(), 70);
                }))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.isTemporary()).isTrue());

        assertThat(readAccount().balance).isZero();
        assertThat(h2.queryLong("select count(*) from transfer")).isZero();
    }

    @Test
    void retriesWriteThatReadStaleRowOnce() {
        runWrite(WriterTest::insertAccount);
        var staleReads = new ArrayDeque<>(List.of(readAccount()));
        runWrite(tx -> withdrawAmount(tx, findAccount(tx), 60));

        runWrite(tx -> withdrawAmount(tx, staleReads.isEmpty() ? findAccount(tx) : staleReads.remove(), 30));

        assertThat(readAccount().balance).isEqualTo(10);
    }

    @Test
    void insertsReferencedRowBeforeReferencingRow() throws SQLException {
        runWrite(tx -> {
            tx.insert(new Transfer());
            insertAccount(tx);
            return tx.getMaxId(Transfer.class);
        });

        assertThat(h2.queryLong("select count(*) from transfer")).isOne();
    }

    @Test
    void increasesRecordedTimeAfterClockIsSetBack() {
        assertThat(runWrite(WriteTransaction::getRecordedTime)).isEqualTo(NOON);
        writer.close();
        Instant dayBefore = Instant.parse("2025-05-19T12:00:00Z");

        writer = createWriter(dayBefore);

        assertThat(runWrite(WriteTransaction::getRecordedTime)).isEqualTo("2025-05-20T12:00:00.000001Z");
        assertThat(runWrite(WriteTransaction::getWallClockTime)).isEqualTo(dayBefore);
        assertThat(runWrite(WriteTransaction::getBusinessDate)).isEqualTo(LocalDate.of(2025, 5, 19));
    }

    @Test
    void resumesDataUpgradeAtFailedChunkAndRunsItOnce() {
        List<Long> chunkStarts = new ArrayList<>();
        @UpgradeStep(name = "test", order = 0)
        class FailingUpgrade implements DataUpgrade {

            @Override
            public OptionalLong upgradeChunk(WriteTransaction tx, long afterId) {
                chunkStarts.add(afterId);
                if (chunkStarts.size() == 2) {
                    throw new IllegalStateException("injected failure");
                }
                return afterId < 20 ? OptionalLong.of(afterId + 10) : OptionalLong.empty();
            }
        }
        List<DataUpgrade> upgrades = List.of(new FailingUpgrade());
        var runner = new DataUpgradeRunner(writer);

        assertThatThrownBy(() -> runner.runUpgrades(upgrades)).hasMessageContaining("injected failure");
        runner.runUpgrades(upgrades);
        runner.runUpgrades(upgrades);

        assertThat(chunkStarts).containsExactly(0L, 10L, 10L, 20L);
    }

    private Writer createWriter(Instant wallClockTime) {
        return new Writer(sessionFactory, h2.getEngine(), Clock.fixed(wallClockTime, ZoneOffset.UTC), Thread::new);
    }

    private <T> T runWrite(Function<WriteTransaction, T> work) {
        return writer.submitAndWait(new Write<>(work, List.of()));
    }

    private Account readAccount() {
        return runWrite(WriterTest::findAccount);
    }

    private static Account findAccount(WriteTransaction tx) {
        return tx.findById(Account.class, 1L).orElseThrow();
    }

    private static Account insertAccount(WriteTransaction tx) {
        var account = new Account();
        tx.insert(account);
        return account;
    }

    private static int withdrawAmount(WriteTransaction tx, Account account, int amount) {
        account.balance -= amount;
        tx.update(account);
        return account.balance;
    }
}
