package org.novaris.imports;

import java.time.Instant;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;

/** The context of one import transaction. A dry run executes the same code with a read-only {@code tx}. */
record Chunk(ReadTransaction tx, Author author, Instant now, LocalDate today, ImportOutcomes outcomes) {
    /** Always false in a dry run, whose later transactions could not see the changes of the earlier ones. */
    boolean isFull(int rowCount, int maxRowCount) {
        return tx instanceof WriteTransaction && rowCount >= maxRowCount;
    }

    void storeChange(Consumer<WriteTransaction> change) {
        if (tx instanceof WriteTransaction writeTransaction) {
            change.accept(writeTransaction);
        }
    }
}
