package org.novaris.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.files.ImportFixture.CLAIMS;
import static org.novaris.files.ImportFixture.formatCounts;
import static org.novaris.files.ImportFixture.joinFields;
import static org.novaris.files.ImportFixture.listProblems;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;

/** A second ledger file, whose rows may be stored entries, corrections of them, or further entries. */
@AnyDatabase
class LedgerIdentityIT {
    private static final String ROOFER_ROW = "2025-06-02,500.00,Roofer";
    private static final String PLUMBER_ROW = "2025-06-02,500.00,Plumber";

    private final ImportFixture book = new ImportFixture(Server.getShared());

    @BeforeEach
    void importClaim() {
        book.importPolicy("EUR").importFile("claims", CLAIMS + "#1,#P,2025-05-20,BUILDING,80000.00");
    }

    @Test
    void postsAnEqualPaymentToAnotherPayee() {
        importPayments("date,amount,payee", ROOFER_ROW);

        assertThat(formatCounts(importPayments("date,amount,payee", PLUMBER_ROW)))
                .isEqualTo("1 1 0 0");
        assertThat(formatCounts(importPayments("date,amount,payee", PLUMBER_ROW, "2025-06-02,500,ROOFER")))
                .isEqualTo("2 0 2 0");
        assertThat(getPaid()).isEqualTo("1000.00");
        assertThat(book.admin.get(book.getClaimPath("#1") + "/transactions").getItems())
                .map(entry -> joinFields(entry, "payee"))
                .containsExactly("Roofer", "Plumber");
    }

    @Test
    void reportsARowThatDiffersOnlyInAnUnusedColumn() {
        importPayments("date,amount,Vendor", ROOFER_ROW);

        assertThat(formatCounts(importPayments("date,amount,Vendor", PLUMBER_ROW)))
                .isEqualTo("1 0 0 1");
        assertThat(formatCounts(importPayments("date,amount,Vendor,newEntry", PLUMBER_ROW + ",true")))
                .isEqualTo("1 1 0 0");
        assertThat(formatCounts(importPayments("date,amount,Vendor", PLUMBER_ROW, ROOFER_ROW)))
                .isEqualTo("2 0 2 0");
        assertThat(getPaid()).isEqualTo("1000.00");
    }

    @Test
    void reportsAChangedAmountAndPostsItAfterAVoid() {
        importPayments("date,amount", "2025-06-02,5000");
        String entryId =
                book.admin.get(book.getClaimPath("#1") + "/transactions").getTextAt("/items/0/id");

        ApiResponse dryRun = book.importFile("transactions?dryRun=true", createFile("date,amount", "2025-06-02,5500"));
        ApiResponse changed = importPayments("date,amount", "2025-06-02,5500");

        assertThat(listProblems(changed))
                .isEqualTo(listProblems(dryRun))
                .singleElement()
                .asString()
                .contains("entry " + entryId, "5000.00", "void the entry", "newEntry");
        assertThat(getPaid()).isEqualTo("5000.00");

        book.admin
                .post(book.getClaimPath("#1") + "/transactions/" + entryId + "/void", "{\"reason\": \"Corrected\"}")
                .expectStatus(201);
        assertThat(formatCounts(importPayments("date,amount", "2025-06-02,5500")))
                .isEqualTo("1 1 0 0");
        assertThat(formatCounts(importPayments("date,amount", "2025-06-02,5000")))
                .isEqualTo("1 0 1 0");
        assertThat(getPaid()).isEqualTo("5500.00");
    }

    @Test
    void postsASimilarRowOnceWhenTheFileDeclaresItNew() {
        importPayments("date,amount", "2025-06-02,5000");
        String file = createFile("date,amount", "2025-06-02,5500");

        assertThat(formatCounts(book.importFile("transactions?value.newEntry=true", file)))
                .isEqualTo("1 1 0 0");
        assertThat(formatCounts(book.importFile("transactions?value.newEntry=true", file)))
                .isEqualTo("1 0 1 0");
        assertThat(formatCounts(book.importFile("transactions", file))).isEqualTo("1 0 1 0");
        assertThat(getPaid()).isEqualTo("10500.00");
    }

    @Test
    void assignsAnEntryIdToTheEqualStoredEntry() {
        importPayments("date,amount", "2025-06-02,5000");

        ApiResponse identified = importPayments("date,amount,entryId", "2025-06-02,5000,#É");

        assertThat(formatCounts(identified)).isEqualTo("1 0 1 0");
        assertThat(identified.getTextAt("/notices/0")).startsWith("Row 2: counted as unchanged");
        assertThat(formatCounts(importPayments("date,amount", "2025-06-02,5000")))
                .isEqualTo("1 0 1 0");
        assertThat(listProblems(importPayments("date,amount,entryId", "2025-06-02,5500,#E\u0301\u200B")))
                .singleElement()
                .asString()
                .contains("already names an entry");
        assertThat(getPaid()).isEqualTo("5000.00");
        assertThat(formatCounts(importPayments("date,amount,entryId", "2025-06-02,5000,#second")))
                .isEqualTo("1 1 0 0");
    }

    @Test
    void doesNotRepeatAPaymentThatAnAdjusterEntered() {
        book.admin
                .withNewIdempotencyKey()
                .post(book.getClaimPath("#1") + "/transactions", """
                        {"type": "PAYMENT", "coverage": "BUILDING", "amount": "500", "date": "2025-06-02"}""")
                .expectStatus(201);

        assertThat(importPayments("date,amount,payee", PLUMBER_ROW).getTextAt("/notices/0"))
                .contains("a row for the stored entry");
        assertThat(getPaid()).isEqualTo("500.00");
        assertThat(formatCounts(importPayments("date,amount,payee", ROOFER_ROW, PLUMBER_ROW)))
                .isEqualTo("2 1 1 0");
        assertThat(formatCounts(importPayments("date,amount,payee", ROOFER_ROW, PLUMBER_ROW)))
                .isEqualTo("2 0 2 0");
        assertThat(getPaid()).isEqualTo("1000.00");
    }

    private ApiResponse importPayments(String headers, String... rows) {
        return book.importFile("transactions", createFile(headers, rows));
    }

    private static String createFile(String headers, String... rows) {
        String rowStart = "\n#1,PAYMENT,BUILDING,";
        return "reference,type,coverage," + headers + rowStart + String.join(rowStart, rows);
    }

    private String getPaid() {
        return joinFields(book.findClaim("#1"), "totals/paid");
    }
}
