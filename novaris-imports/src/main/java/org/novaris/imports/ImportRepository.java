package org.novaris.imports;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.novaris.api.Refusal;
import org.novaris.api.importing.ImportResult;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;

/** The queries and updates of {@link StoredImport} and {@link ImportedEntry}. */
final class ImportRepository {
    private ImportRepository() {}

    static StoredImport loadImport(ReadTransaction tx, String id) {
        return tx.findById(StoredImport.class, id).orElseThrow(() -> Refusal.ofNotFound("import " + id));
    }

    /** Stores {@code initialResult}. Returns false if an import with its id has completed or is running. */
    static boolean tryStartImport(WriteTransaction tx, ImportResult initialResult) {
        Optional<StoredImport> existing = tx.findById(StoredImport.class, initialResult.id());
        if (existing.isEmpty()) {
            tx.insert(new StoredImport(initialResult, tx.getWallClockTime()));
        } else if (existing.get().isInterrupted(tx.getWallClockTime())) {
            existing.get().saveResult(tx, initialResult, tx.getWallClockTime());
        } else {
            return false;
        }
        return true;
    }

    static List<ImportedEntry> findEntriesByClaims(ReadTransaction tx, Collection<StoredClaim> claims) {
        return tx.findByColumnValues(
                ImportedEntry.class,
                "claim_id",
                claims.stream().map(StoredClaim::getId).toArray(Long[]::new));
    }

    static List<ImportedEntry> findEntriesByEntryIds(ReadTransaction tx, Stream<String> entryIds) {
        return tx.findByColumnValues(ImportedEntry.class, "entry_id", entryIds.toArray(String[]::new));
    }
}
