package org.novaris.imports;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.claim.Entry;

/**
 * Decides which of one claim's ledger rows are already stored, when no stored {@code entryId} identifies them. Each
 * stored entry accounts for at most one row. A row without a match is new, unless it resembles a stored entry that the
 * file does not contain.
 */
final class LedgerMatcher {
    /** Less than a week, so that weekly payments of the same amount do not count as corrections. */
    private static final int MAX_DATE_CORRECTION_DAYS = 6;

    sealed interface Match {}

    record New() implements Match {}

    /** @param exact false if the row or the stored entry lacks a value that could distinguish them */
    record Equal(StoredRow stored, boolean exact) implements Match {}

    record Similar(Entry entry) implements Match {}

    /** @param imported null for an entry that was not imported */
    record StoredRow(Entry entry, @Nullable ImportedEntry imported, EntryIdentity identity) {
        boolean isVoided() {
            return entry.status() == Entry.Status.VOIDED;
        }
    }

    /** The stored entries that no row has matched, by content. */
    private final Map<EntryContent, List<StoredRow>> unmatched = new HashMap<>();

    private boolean repeatsStoredEntry;

    /** @param fileEntryIds the {@code entryId} values of all the claim's rows in the file */
    LedgerMatcher(List<Entry> entries, List<ImportedEntry> importedEntries, Set<String> fileEntryIds) {
        // A row matches a voided entry only if no equal entry is in effect.
        for (StoredRow stored : joinEntries(entries, importedEntries).stream()
                .sorted(Comparator.comparing(StoredRow::isVoided))
                .toList()) {
            String entryId = stored.identity().entryId();
            if (entryId != null && fileEntryIds.contains(entryId)) {
                repeatsStoredEntry = true;
            } else {
                unmatched
                        .computeIfAbsent(stored.identity().content(), _ -> new ArrayList<>())
                        .add(stored);
            }
        }
    }

    /** Joins each entry with its import record, and omits the entries that cannot match a row. */
    private static List<StoredRow> joinEntries(List<Entry> entries, List<ImportedEntry> importedEntries) {
        Map<List<String>, List<ImportedEntry>> importsByContent = importedEntries.stream()
                .collect(Collectors.groupingBy(ImportedEntry::getJoinKey, Collectors.toCollection(ArrayList::new)));
        List<StoredRow> storedRows = new ArrayList<>();
        for (Entry entry : entries) {
            var content = EntryContent.of(entry);
            List<ImportedEntry> imports =
                    importsByContent.getOrDefault(ImportedEntry.createJoinKey(content, entry.payee()), List.of());
            if (!imports.isEmpty()) {
                ImportedEntry imported = imports.removeFirst();
                storedRows.add(new StoredRow(entry, imported, imported.toIdentity(content)));
            } else if (isManualEntryInEffect(entry)) {
                storedRows.add(new StoredRow(entry, null, new EntryIdentity(content, entry.payee(), null, 0, false)));
            }
        }
        return storedRows;
    }

    /** A closure adds reserves of zero, which no file repeats. */
    private static boolean isManualEntryInEffect(Entry entry) {
        return entry.type() != Entry.Type.VOID
                && entry.amount().signum() > 0
                && (entry.status() == Entry.Status.POSTED || entry.status() == Entry.Status.PENDING_APPROVAL);
    }

    /** Returns the match of each row, keyed by object identity. Call it once. */
    IdentityHashMap<EntryIdentity, Match> matchRows(List<EntryIdentity> rows) {
        var matches = new IdentityHashMap<EntryIdentity, Match>();
        // A row with an entryId can match fewer entries, so it is matched first.
        List<EntryIdentity> ordered = rows.stream()
                .sorted(Comparator.comparing(row -> row.entryId() == null))
                .toList();
        for (BiPredicate<EntryIdentity, EntryIdentity> rule : List.<BiPredicate<EntryIdentity, EntryIdentity>>of(
                EntryIdentity::hasSameDetails,
                (row, stored) -> row.hasSamePayee(stored) && !row.hasConflictingColumns(stored),
                (row, stored) -> !row.hasConflictingPayee(stored) && !row.hasConflictingColumns(stored))) {
            ordered.forEach(row -> matches.computeIfAbsent(row, _ -> takeEqualEntry(row, rule)));
        }
        List<StoredRow> absentFromFile = unmatched.values().stream()
                .flatMap(List::stream)
                .filter(stored -> !stored.isVoided())
                .sorted(Comparator.comparingLong(
                        stored -> Long.parseLong(stored.entry().id())))
                .toList();
        rows.forEach(row -> matches.computeIfAbsent(
                row,
                _ -> absentFromFile.stream()
                        .filter(stored -> !row.newEntry() && isSimilar(row, stored.identity()))
                        .<Match>map(stored -> new Similar(stored.entry()))
                        .findFirst()
                        .orElseGet(New::new)));
        return matches;
    }

    private @Nullable Match takeEqualEntry(EntryIdentity row, BiPredicate<EntryIdentity, EntryIdentity> rule) {
        Iterator<StoredRow> candidates =
                unmatched.getOrDefault(row.content(), List.of()).iterator();
        while (candidates.hasNext()) {
            StoredRow stored = candidates.next();
            if (!row.hasConflictingEntryId(stored.identity()) && rule.test(row, stored.identity())) {
                candidates.remove();
                repeatsStoredEntry = true;
                // A pending payment can still be rejected, and the row would then never be posted.
                if (stored.entry().status() == Entry.Status.PENDING_APPROVAL) {
                    return row.newEntry() ? new New() : new Similar(stored.entry());
                }
                return new Equal(
                        stored,
                        stored.imported() != null
                                && row.hasSameDetails(stored.identity())
                                && Objects.equals(
                                        row.entryId(), stored.identity().entryId()));
            }
        }
        return null;
    }

    /** Whether the correction of at most one value turns {@code stored} into {@code row}. */
    private boolean isSimilar(EntryIdentity row, EntryIdentity stored) {
        EntryContent rowContent = row.content();
        EntryContent storedContent = stored.content();
        boolean sameDate = rowContent.date().equals(storedContent.date());
        boolean sameAmount = rowContent.amount().compareTo(storedContent.amount()) == 0;
        if (!(sameDate || sameAmount) || row.hasConflictingEntryId(stored)) {
            return false;
        }
        long differenceCount = Stream.of(
                        sameDate,
                        sameAmount,
                        rowContent.type() == storedContent.type(),
                        rowContent.kind() == storedContent.kind()
                                && Objects.equals(rowContent.coverage(), storedContent.coverage()))
                .filter(same -> !same)
                .count();
        // A reserve and the payment that uses it often share their date and amount.
        return differenceCount <= 1
                && (rowContent.type() == Entry.Type.RESERVE) == (storedContent.type() == Entry.Type.RESERVE)
                && (repeatsStoredEntry || isDateCorrection(rowContent.date(), storedContent.date()))
                && (row.hasSimilarPayee(stored) || (repeatsStoredEntry && differenceCount == 0));
    }

    /** Whether the dates are close, differ only in the year, or have day and month swapped. */
    private static boolean isDateCorrection(LocalDate rowContent, LocalDate storedContent) {
        return Math.abs(ChronoUnit.DAYS.between(rowContent, storedContent)) <= MAX_DATE_CORRECTION_DAYS
                || (rowContent.getMonth() == storedContent.getMonth()
                        && rowContent.getDayOfMonth() == storedContent.getDayOfMonth())
                || (rowContent.getYear() == storedContent.getYear()
                        && rowContent.getMonthValue() == storedContent.getDayOfMonth()
                        && rowContent.getDayOfMonth() == storedContent.getMonthValue());
    }
}
