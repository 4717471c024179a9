package org.novaris.imports;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.claim.Entry;
import org.novaris.claims.StoredClaim;
import org.novaris.imports.LedgerImporter.ClaimRows;
import org.novaris.imports.LedgerMatcher.Equal;
import org.novaris.imports.LedgerMatcher.Match;
import org.novaris.imports.LedgerMatcher.New;
import org.novaris.imports.LedgerMatcher.Similar;
import org.novaris.imports.file.InvalidRowException;

/** Loads and extends the {@link ImportedEntry} records that concern one chunk of a ledger file. */
final class LedgerImportHistory {
    private static final String INEXACT_MATCH_NOTICE =
            "counted as unchanged, because a stored entry has the same claim, date, type, kind, coverage and amount."
                    + " If such a row is a further entry, import a file that has a row for the stored entry, followed by this row.";

    private final Chunk chunk;
    private final Map<Long, List<ImportedEntry>> byClaimId;
    private final Map<String, ImportedEntry> byEntryId = new HashMap<>();

    LedgerImportHistory(Chunk chunk, Map<StoredClaim, ClaimRows> rowsByClaim) {
        this.chunk = chunk;
        List<ImportedEntry> claimImports = ImportRepository.findEntriesByClaims(chunk.tx(), rowsByClaim.keySet());
        byClaimId = claimImports.stream()
                .sorted(Comparator.comparingLong(ImportedEntry::getId))
                .collect(Collectors.groupingBy(ImportedEntry::getClaimId));
        ImportRepository.findEntriesByEntryIds(
                        chunk.tx(), rowsByClaim.values().stream().flatMap(LedgerImportHistory::streamEntryIds))
                .forEach(this::indexByEntryId);
        claimImports.forEach(this::indexByEntryId);
    }

    /** Returns a match for each row, except those whose {@code entryId} is stored or occurs in an earlier row. */
    Map<EntryIdentity, Match> matchRows(StoredClaim claim, List<Entry> entries, ClaimRows rows) {
        Set<String> seenEntryIds = new HashSet<>();
        List<EntryIdentity> unidentified = rows.rows().stream()
                .map(LedgerRow::identity)
                .filter(row -> row.entryId() == null
                        || (seenEntryIds.add(row.entryId()) && !byEntryId.containsKey(row.entryId())))
                .toList();
        Watermark watermark = rows.watermark();
        List<Entry> laterEntries = entries.stream()
                .filter(entry -> Long.parseLong(entry.id()) > watermark.entryId())
                .toList();
        List<ImportedEntry> laterImports = byClaimId.getOrDefault(claim.getId(), List.of()).stream()
                .filter(imported -> imported.getId() > watermark.importedEntryId())
                .toList();
        return new LedgerMatcher(laterEntries, laterImports, seenEntryIds).matchRows(unidentified);
    }

    /**
     * Returns whether {@code row} is already stored.
     *
     * @throws InvalidRowException if it contradicts a stored entry, or may be a correction of one
     */
    boolean recognizeRow(StoredClaim claim, LedgerRow row, @Nullable Match match) {
        return switch (match) {
            case null -> {
                ImportedEntry stored = byEntryId.get(row.identity().entryId());
                if (stored == null || !stored.isRepeatedBy(claim.getId(), row.identity())) {
                    throw row.getFileRow()
                            .createFieldError(
                                    LedgerRow.ENTRY_ID,
                                    "already names an entry with other content or on another claim. To correct a stored"
                                            + " entry, void it and give this row a new entryId");
                }
                yield true;
            }
            case New _ -> false;
            case Equal(var stored, boolean exact) -> {
                if (!exact) {
                    chunk.outcomes().addNotice(INEXACT_MATCH_NOTICE, row.getFileRow());
                }
                assignEntryId(claim, row.identity(), stored);
                yield true;
            }
            case Similar(Entry entry) -> throw row.getFileRow().createRowError(describeSimilarity(claim, entry));
        };
    }

    void addRow(StoredClaim claim, EntryIdentity identity, @Nullable String payee) {
        // A dry run has no id to allocate, but must still recognize a repeated entryId.
        indexByEntryId(new ImportedEntry(0, claim.getId(), identity, payee));
        chunk.storeChange(
                tx -> tx.insert(new ImportedEntry(tx.allocateId(ImportedEntry.class), claim.getId(), identity, payee)));
    }

    /** Assigns the {@code entryId} of {@code row}, if any, to {@code stored}, so that no second id can match it. */
    private void assignEntryId(StoredClaim claim, EntryIdentity row, LedgerMatcher.StoredRow stored) {
        String entryId = row.entryId();
        if (entryId == null) {
            return;
        }
        ImportedEntry imported = stored.imported();
        if (imported == null) {
            addRow(claim, row, stored.entry().payee());
        } else {
            imported.setEntryId(entryId);
            indexByEntryId(imported);
            chunk.storeChange(tx -> tx.update(imported));
        }
    }

    private void indexByEntryId(ImportedEntry imported) {
        String entryId = imported.getEntryId();
        if (entryId != null) {
            byEntryId.put(entryId, imported);
        }
    }

    private static Stream<String> streamEntryIds(ClaimRows rows) {
        return rows.rows().stream().map(row -> row.identity().entryId()).filter(Objects::nonNull);
    }

    private static String describeSimilarity(StoredClaim claim, Entry entry) {
        return ("The row was not posted, because it may be entry %s of claim %s (%s of %s on %s%s) in another form."
                        + " %s and import the file again."
                        + " If it is a further entry, set the column newEntry to true in this row, or give"
                        + " value.newEntry=true for all such rows. If the stored entry is right, remove the row.")
                .formatted(
                        entry.id(),
                        claim.getNumber(),
                        entry.type(),
                        entry.amount().toPlainString(),
                        entry.date(),
                        entry.payee() == null ? "" : " to " + entry.payee(),
                        entry.status() == Entry.Status.PENDING_APPROVAL
                                ? "If it is that payment, approve or withdraw the payment"
                                : "If it corrects that entry, void the entry");
    }
}
