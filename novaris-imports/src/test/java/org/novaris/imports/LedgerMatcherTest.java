package org.novaris.imports;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.api.Code;
import org.novaris.api.Json;
import org.novaris.api.claim.Entry;

class LedgerMatcherTest {
    private static final String STORED_ROW = "2025-06-02 PAYMENT BUILDING 500 RooferLtd";

    private final List<Entry> entries = new ArrayList<>();
    private final List<ImportedEntry> importedEntries = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "2025-06-02 PAYMENT BUILDING 500.00 ROOFER-LTD., Equal",
        "2025-06-02 PAYMENT BUILDING 500 -, Equal",
        "2025-06-02 PAYMENT BUILDING 500 Plumber, New",
        "2025-06-02 PAYMENT BUILDING 500 Roofer, Similar",
        "2025-06-02 PAYMENT BUILDING 500 RoferLtd, Similar",
        "2025-06-02 PAYMENT BUILDING 550 RooferLtd, Similar",
        "2025-06-02 PAYMENT BUILDING 550 Plumber, New",
        "2025-06-02 PAYMENT CONTENTS 500 -, Similar",
        "2025-06-02 PAYMENT CONTENTS 550 -, New",
        "2025-06-02 RECOVERY BUILDING 500 -, Similar",
        "2025-06-02 RESERVE BUILDING 500 -, New",
        "2025-06-08 PAYMENT BUILDING 500 -, Similar",
        "2025-06-09 PAYMENT BUILDING 500 -, New",
        "2025-07-02 PAYMENT BUILDING 500 -, New",
        "2025-02-06 PAYMENT BUILDING 500 -, Similar",
        "2026-06-02 PAYMENT BUILDING 500 -, Similar",
        "2025-06-03 PAYMENT BUILDING 550 -, New"
    })
    void classifiesARowOfASecondFile(String row, String expectedMatch) {
        importRows(List.of(STORED_ROW));

        assertThat(importRows(List.of(row))).containsExactly(expectedMatch);
    }

    @Test
    void reportsRowThatEqualsPaymentAwaitingApproval() {
        entries.add(Json.readValue("""
                {"id": "1", "type": "PAYMENT", "kind": "INDEMNITY", "coverage": "BUILDING", "amount": "500",
                 "date": "2025-06-02", "status": "PENDING_APPROVAL", "payee": "RooferLtd"}""", Entry.class));

        assertThat(importRows(List.of(STORED_ROW))).containsExactly("Similar");
    }

    @Test
    void postsASimilarRowWhenTheFileAlsoHasTheStoredEntry() {
        importRows(List.of(STORED_ROW));

        assertThat(importRows(List.of("2025-06-02 PAYMENT BUILDING 550 -", STORED_ROW, STORED_ROW)))
                .containsExactly("New", "Equal", "New");
    }

    @Test
    void reportsAnyChangedDateOrPayeeInAFileThatRepeatsOtherEntries() {
        importRows(List.of(STORED_ROW, "2025-06-20 PAYMENT BUILDING 70 -"));

        assertThat(importRows(List.of(STORED_ROW, "2025-09-11 PAYMENT BUILDING 70 -")))
                .containsExactly("Equal", "Similar");
        assertThat(importRows(List.of("2025-06-02 PAYMENT BUILDING 500 Plumber", "2025-06-20 PAYMENT BUILDING 70 -")))
                .containsExactly("Similar", "Equal");
    }

    @Test
    void postsNothingWhenARandomFileIsRepeated() {
        var random = new Random(14);
        for (int run = 0; run < 300; run++) {
            entries.clear();
            importedEntries.clear();
            for (int fileIndex = 0; fileIndex < 4; fileIndex++) {
                List<String> rows = new ArrayList<>(Stream.generate(() -> "2025-0%d-02 PAYMENT BUILDING %d %s"
                                .formatted(
                                        1 + random.nextInt(2),
                                        1 + random.nextInt(2),
                                        List.of("-", "Roofer", "Plumber").get(random.nextInt(3))))
                        .limit(1 + random.nextInt(5))
                        .toList());
                boolean allAccepted = !importRows(rows).contains("Similar");

                assertThat(importRows(rows)).as("run %d: %s", run, rows).doesNotContain("New");
                // The row order determines which row matches an entry without a payee, and so which is reported.
                if (allAccepted) {
                    Collections.shuffle(rows, random);
                    assertThat(importRows(rows)).as("run %d: %s", run, rows).containsOnly("Equal");
                }
            }
        }
    }

    /** Stores the new rows, and returns the name of each row's match. */
    private List<String> importRows(List<String> rows) {
        List<EntryIdentity> identities =
                rows.stream().map(LedgerMatcherTest::parseRow).toList();
        var matches = new LedgerMatcher(entries, importedEntries, Set.of()).matchRows(identities);
        identities.stream()
                .filter(row -> matches.get(row) instanceof LedgerMatcher.New)
                .forEach(this::storeRow);
        return identities.stream()
                .map(row -> requireNonNull(matches.get(row)).getClass().getSimpleName())
                .toList();
    }

    private void storeRow(EntryIdentity row) {
        EntryContent content = row.content();
        int id = entries.size() + 1;
        entries.add(Json.readValue(
                """
                {"id": "%d", "type": "%s", "kind": "INDEMNITY", "coverage": "%s", "amount": "%s", "date": "%s",
                 "status": "POSTED", "payee": %s}""".formatted(
                                id,
                                content.type(),
                                content.coverage(),
                                content.amount(),
                                content.date(),
                                row.payee() == null ? null : Json.writeValue(row.payee())),
                Entry.class));
        importedEntries.add(new ImportedEntry(id, 1, row, row.payee()));
    }

    /** Parses date, type, coverage, amount and payee. A dash is a missing payee. */
    private static EntryIdentity parseRow(String row) {
        String[] values = row.split(" ", -1);
        var content = new EntryContent(
                LocalDate.parse(values[0]),
                Entry.Type.valueOf(values[1]),
                Entry.Kind.INDEMNITY,
                new Code(values[2]),
                new BigDecimal(values[3]));
        return new EntryIdentity(content, values[4].equals("-") ? null : values[4], null, 0, false);
    }
}
