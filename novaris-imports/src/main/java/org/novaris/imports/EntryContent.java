package org.novaris.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;

/** The values of a ledger entry that determine its effect on the claim's totals. */
record EntryContent(
        LocalDate date,
        Entry.Type type,
        Entry.Kind kind,
        @Nullable Code coverage,
        BigDecimal amount) {
    EntryContent {
        amount = amount.stripTrailingZeros();
    }

    static EntryContent of(Entry entry) {
        return new EntryContent(entry.date(), entry.type(), entry.kind(), entry.coverage(), entry.amount());
    }

    static EntryContent of(EntryRequest request) {
        return new EntryContent(
                requireNonNull(request.date()), request.type(), request.kind(), request.coverage(), request.amount());
    }

    /** The format of the column {@code imported_entry.content}. */
    String toStoredText() {
        return date + " " + type + " " + kind + " " + amount.toPlainString() + " " + requireNonNullElse(coverage, "");
    }
}
