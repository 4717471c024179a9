package org.novaris.imports;

import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.novaris.api.TextNormalizer;
import org.novaris.imports.file.UnusedColumns;

/**
 * The values that distinguish a ledger row or a stored entry from the others of its claim.
 *
 * @param payee reduced to its letters and digits, in lower case
 * @param unusedColumnsChecksum the {@link UnusedColumns} checksum of the row; 0 if it is unknown or there are none
 * @param newEntry whether the file states that the row corrects no stored entry
 */
record EntryIdentity(
        EntryContent content,
        @Nullable String payee,
        @Nullable String entryId,
        long unusedColumnsChecksum,
        boolean newEntry) {
    private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]");
    private static final int MAX_TYPO_LENGTH = 2;
    private static final int MIN_COMMON_LENGTH = 6;

    EntryIdentity {
        payee = payee == null
                ? null
                : NOT_ALPHANUMERIC.matcher(TextNormalizer.foldCase(payee)).replaceAll("");
    }

    boolean hasSameDetails(EntryIdentity other) {
        return hasSamePayee(other) && unusedColumnsChecksum == other.unusedColumnsChecksum;
    }

    boolean hasSamePayee(EntryIdentity other) {
        return Objects.equals(payee, other.payee);
    }

    boolean hasConflictingPayee(EntryIdentity other) {
        return payee != null && other.payee != null && !hasSamePayee(other);
    }

    boolean hasConflictingEntryId(EntryIdentity other) {
        return entryId != null && other.entryId != null && !entryId.equals(other.entryId);
    }

    boolean hasConflictingColumns(EntryIdentity other) {
        return UnusedColumns.hasConflict(unusedColumnsChecksum, other.unusedColumnsChecksum);
    }

    /** Whether a payee is missing, one name contains the other, or they differ by a typing error before their end. */
    boolean hasSimilarPayee(EntryIdentity other) {
        String first = payee;
        String second = other.payee;
        if (first == null || second == null || first.contains(second) || second.contains(first)) {
            return true;
        }
        int prefixLength = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        int suffixLength = Math.min(
                Arrays.mismatch(reverseText(first), reverseText(second)),
                Math.min(first.length(), second.length()) - prefixLength);
        int commonLength = prefixLength + suffixLength;
        return suffixLength > 0
                && commonLength >= MIN_COMMON_LENGTH
                && Math.max(first.length(), second.length()) - commonLength <= MAX_TYPO_LENGTH;
    }

    private static char[] reverseText(String text) {
        return new StringBuilder(text).reverse().toString().toCharArray();
    }
}
