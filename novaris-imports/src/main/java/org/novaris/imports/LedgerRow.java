package org.novaris.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.novaris.imports.file.Field.Type.AMOUNT;
import static org.novaris.imports.file.Field.Type.DATE;
import static org.novaris.imports.file.Field.Type.IDENTIFIER;
import static org.novaris.imports.file.Field.Type.TEXT;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Code;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.imports.file.Field;
import org.novaris.imports.file.Row;
import org.novaris.platform.request.RequestValidator;

/** A parsed row of a ledger file. It identifies its claim by {@code reference}, by {@code number}, or by both. */
record LedgerRow(
        RowGroup rowGroup,
        @Nullable String reference,
        @Nullable ClaimNumber number,
        EntryRequest request,
        EntryIdentity identity) {
    static final Field REFERENCE = Field.ofOptional("reference", IDENTIFIER);
    static final Field NUMBER = Field.ofOptional("claimNumber", IDENTIFIER);
    static final Field ENTRY_ID = Field.ofOptional("entryId", IDENTIFIER);
    static final Field ENTRY_AMOUNT = Field.ofRequired("amount", AMOUNT);
    private static final Field ENTRY_DATE = Field.ofRequired("date", DATE);
    private static final Field TYPE = Field.ofRequired("type", TEXT);
    private static final Field KIND = Field.ofOptional("kind", TEXT);
    private static final Field COVERAGE = Field.ofOptional("coverage", TEXT);
    private static final Field PAYEE = Field.ofOptional("payee", TEXT);
    private static final Field NEW_ENTRY = Field.ofOptional("newEntry", TEXT);
    static final List<Field> FIELDS =
            List.of(REFERENCE, NUMBER, ENTRY_ID, ENTRY_DATE, TYPE, KIND, COVERAGE, ENTRY_AMOUNT, PAYEE, NEW_ENTRY);
    private static final Map<String, Field> FIELDS_BY_PATH = RowGroup.indexByPath(FIELDS, Map.of());
    private static final int MAX_ENTRY_ID_LENGTH = 200;

    static RowGroup createRowGroup(Row row) {
        return new RowGroup(List.of(row), row.getRawText(REFERENCE).isEmpty() ? NUMBER : REFERENCE, FIELDS_BY_PATH);
    }

    static LedgerRow parse(RowGroup rowGroup, RequestValidator validator) {
        Row row = rowGroup.rows().get(0);
        String reference = row.getIdentifier(REFERENCE);
        ClaimNumber number = row.getValue(NUMBER, ClaimNumber.class);
        if (reference == null && number == null) {
            throw row.createFieldError(REFERENCE, "or claimNumber is required");
        }
        String entryId = row.getIdentifier(ENTRY_ID);
        if (entryId != null && entryId.length() > MAX_ENTRY_ID_LENGTH) {
            throw row.createFieldError(ENTRY_ID, "may have at most " + MAX_ENTRY_ID_LENGTH + " characters");
        }
        var request = new EntryRequest(
                requireNonNull(row.getValue(TYPE, Entry.Type.class)),
                requireNonNullElse(row.getValue(KIND, Entry.Kind.class), Entry.Kind.INDEMNITY),
                row.getValue(COVERAGE, Code.class),
                requireNonNull(row.getAmount(ENTRY_AMOUNT)),
                row.getDate(ENTRY_DATE),
                row.getValue(PAYEE, String.class),
                false,
                null);
        var identity = new EntryIdentity(
                EntryContent.of(request),
                request.payee(),
                entryId,
                row.getUnusedColumnsChecksum(),
                requireNonNullElse(row.getValue(NEW_ENTRY, Boolean.class), false));
        validator.validateRequest(request);
        return new LedgerRow(rowGroup, reference, number, request, identity);
    }

    LocalDate getDate() {
        return requireNonNull(request.date());
    }

    Row getFileRow() {
        return rowGroup.rows().getFirst();
    }
}
