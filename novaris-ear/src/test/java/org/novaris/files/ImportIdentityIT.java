package org.novaris.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.files.ImportFixture.CLAIMS;
import static org.novaris.files.ImportFixture.ENTRIES;
import static org.novaris.files.ImportFixture.POLICIES;
import static org.novaris.files.ImportFixture.formatCounts;
import static org.novaris.files.ImportFixture.joinFields;
import static org.novaris.files.ImportFixture.listProblems;

import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;

/** An import validates and matches its values by the same rules as REST. */
@AnyDatabase
class ImportIdentityIT {
    private final ImportFixture book = new ImportFixture(Server.getShared());

    @Test
    void rejectsAYearThatRestRejects() {
        ApiResponse policies = book.importFile(
                "policies", POLICIES + "#OLD,HOME,EUR,Anna,,1025-01-01,2026-01-01,420.00,BUILDING,500.00,");
        ApiResponse claims = book.importFile("claims", CLAIMS + "#1,#OLD,20.05.1025,BUILDING,1.00");

        assertThat(listProblems(policies))
                .containsExactly("2 effectiveDate \"1025-01-01\" must be a date in the years 1800 to 9999.");
        assertThat(listProblems(claims))
                .containsExactly("2 lossDate \"20.05.1025\" must be a date in the years 1800 to 9999.");
        book.admin.get(book.applyPrefix("/api/policies/#OLD")).expectStatus(404);
    }

    @Test
    void groupsAndMatchesRowsInAnySpelling() {
        ApiResponse policies = book.importFile("policies", POLICIES + """
                #P,HOME,EUR,Anna,,2025-01-01,2026-01-01,420.00,GEBÄUDE,50000.00,
                #p\u200B,HOME,EUR,Anna,,2025-01-01,2026-01-01,420.00,CONTENTS,9000.00,
                """);
        ApiResponse claims = book.importFile("claims", CLAIMS + """
                #Ü1,#p,2025-05-20,geba\u0308ude,100.00
                \uFEFF#U\u03081,#P\u00A0,2025-05-20,CONTENTS,20.00
                """);
        book.importFile("transactions", ENTRIES + "#U\u03081,2025-06-01,PAYMENT,Gebäude\u00A0,70.00");

        assertThat(formatCounts(policies)).isEqualTo("2 1 0 0");
        assertThat(formatCounts(claims)).isEqualTo("2 1 0 0");
        assertThat(joinFields(book.findClaim("#%C3%9C1"), "policyNumber", "assessment/payable", "totals/paid"))
                .isEqualTo(book.applyPrefix("#P 120.00 70.00"));
    }

    @Test
    void flagsAnImportedDuplicateAndTheLiveClaim() {
        book.importPolicy("EUR")
                .admin
                .withHeader("Prefer", "wait=60")
                .post("/api/claims", book.applyPrefix("""
                {"reference": "#live", "policyNumber": "#P", "lossDate": "2025-05-20"}"""))
                .expectStatus(201);
        String file = CLAIMS + """
                #1,#p,2025-05-20,BUILDING,8000.00
                #2,#P,2025-07-01,BUILDING,8000.00
                #3,#P,2025-07-01,BUILDING,300.00
                """;

        assertThat(book.importFile("claims?dryRun=true", file).getTextAt("/notices/0"))
                .startsWith("Row 2: ")
                .contains("POSSIBLE_DUPLICATE");
        assertThat(book.findClaim("#live").get("flags")).isEmpty();
        book.importFile("claims", file);

        assertThat(joinFields(book.findClaim("#live"), "flags/0")).isEqualTo("POSSIBLE_DUPLICATE");
        assertThat(joinFields(book.findClaim("#1"), "flags/0")).isEqualTo("POSSIBLE_DUPLICATE");
        assertThat(book.findClaim("#2").get("flags")).isEmpty();
        assertThat(book.findClaim("#3").get("flags")).isEmpty();

        book.importFile("claims", CLAIMS + "#4,#P,2025-07-01,BUILDING,8000.00");
        assertThat(joinFields(book.findClaim("#2"), "flags/0")).isEqualTo("POSSIBLE_DUPLICATE");
        assertThat(joinFields(book.findClaim("#4"), "flags/0")).isEqualTo("POSSIBLE_DUPLICATE");
    }
}
