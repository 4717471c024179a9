package org.novaris.imports;

import org.novaris.claims.ledger.LedgerRepository;
import org.novaris.platform.store.ReadTransaction;

/**
 * The highest ids when one part of a claim's ledger rows had been written. The remaining rows match nothing up to these
 * ids, but they can match what a concurrent import of the same file stores later.
 */
record Watermark(long entryId, long importedEntryId) {
    static final Watermark NONE = new Watermark(0, 0);

    static Watermark readCurrent(ReadTransaction tx) {
        return new Watermark(LedgerRepository.getMaxEntryId(tx), tx.getMaxId(ImportedEntry.class));
    }
}
