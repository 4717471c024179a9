package org.novaris.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.User;

/** The book is in a currency that no other test uses. */
@AnyDatabase
class ReportPageIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void usesItsDateBasisAndKnownAtInEveryDownload() {
        String policy = ConsoleTestData.createPolicyNumber();
        ConsoleTestData.createAdminClient().post("/api/policies", """
                        {"policyNumber": "%s", "product": "HOME", "currency": "BWP", "premium": "3650",
                         "holder": {"name": "Anna"}, "effectiveDate": "2024-07-01", "expirationDate": "2025-07-01",
                         "coverages": [{"code": "BUILDING", "limit": "100000"}]}""", policy).expectStatus(201);
        String claim = ConsoleTestData.submitClaim(policy, "2025-02-10");
        postPayment(claim, "2025-02-12", 1000);
        postPayment(claim, "2025-02-25", 20);
        String knownAt =
                ConsoleTestData.createAdminClient().get("/api/reports/summary").getTextAt("/knownAt");
        postPayment(claim, "2025-02-13", 300);

        browser.signIn(User.SUPERVISOR)
                .clickControl("Reports")
                .fillField("Leave out what came after", "2025-02-19")
                .fillField("Known at", knownAt)
                .clickControl("Show")
                .awaitText("earned up to 19 Feb 2025", "2025 0 0.00 500.00 1 1,000.00 1,000.00 200.0%")
                .clickControl("Underwriting year")
                .awaitText("2024 1 3,650.00 2,340.00 1 1,000.00 1,000.00 42.7%");

        assertThat(downloadText("document.querySelector('[href*=loss-ratio]').href"))
                .contains("2024,BWP,1,3650.00,1,1000.00,1000.00,42.7,2340.00");
        assertThat(downloadText("document.querySelector('[href*=triangle]').href"))
                .contains("2024,BWP,0.00,1000.00");
        assertThat(downloadText("'/api/reports/bordereau?'"
                        + " + new URLSearchParams(new FormData(document.querySelector('[action$=bordereau]')))"))
                .contains(policy + ",2025-02-10,BWP,0.00,1000.00,1000.00,");
    }

    private String downloadText(String urlExpression) {
        return browser.executeScript("return fetch(" + urlExpression + ").then(response => response.text())")
                .toString();
    }

    private static void postPayment(String claim, String date, int amount) {
        ConsoleTestData.createAdminClient()
                .withNewIdempotencyKey()
                .post("/api/claims/" + claim + "/transactions", """
                        {"type": "PAYMENT", "coverage": "BUILDING", "amount": "%s", "date": "%s"}""", amount, date)
                .expectStatus(201);
    }
}
