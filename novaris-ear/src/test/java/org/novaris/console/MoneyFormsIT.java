package org.novaris.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Samples;
import org.novaris.harness.User;

/** The console's checks on typed amounts, closures and pending payments. */
@AnyDatabase
class MoneyFormsIT {
    private static final String EUR_ERROR = "may have at most 2 decimals in EUR";

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void rejectsExcessDecimalsAndFormatsAmountsOfClaim() {
        String claim = ConsoleTestData.submitClaim(ConsoleTestData.issuePolicy(), "2025-05-20");
        browser.signIn(User.ADJUSTER).openPage("/claims/" + claim);

        browser.clickControl("Pay")
                .fillField("Amount", "3.000")
                .clickControl("Pay")
                .awaitText("Amount " + EUR_ERROR);
        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/claims/" + claim + "/transactions")
                        .getItems())
                .isEmpty();
        browser.fillField("Amount", "3000")
                .awaitText("3,000.00 EUR")
                .clickControl("Pay")
                .awaitText("3,000.00 Paid");

        browser.clickControl("Amend")
                .fillField("Amount", "9.000")
                .fillField("Reason", "A second invoice")
                .clickControl("Amend")
                .awaitText("Amount " + EUR_ERROR);
        browser.fillField("Amount", "999999999999999.9").awaitText("999,999,999,999,999.90 EUR");
    }

    @Test
    void checksReportedLossAgainstPolicyCurrency() {
        String policy = ConsoleTestData.createPolicyNumber();
        ConsoleTestData.createAdminClient()
                .post("/api/policies", Samples.createPolicyJson(policy).replace("EUR", "JPY"))
                .expectStatus(201);

        for (User user : new User[] {User.PARTNER, User.ADJUSTER}) {
            browser.signIn(user)
                    .openPage("/claims/new")
                    .fillField("Policy number", policy)
                    .fillField("Loss date", "2025-05-20")
                    .clickControl("Add a loss")
                    .fillField("Coverage", "BUILDING")
                    .fillField("Amount", "3.000")
                    .clickControl("Report the loss")
                    .awaitText(user == User.PARTNER ? "2 decimals while the currency is unknown" : "0 decimals in JPY");
        }
        browser.fillField("Amount", "3000")
                .fillField("Currency", "jpy")
                .awaitText("3,000 JPY")
                .clickControl("Report the loss")
                .awaitText("2,000 Payable JPY");
    }

    @Test
    void rejectsExcessDecimalsAndFormatsAmountsOfPolicy() {
        String policy = ConsoleTestData.issuePolicy();
        browser.signIn(User.UNDERWRITER)
                .openPage("/policies/issue")
                .fillField("Holder", "Anna")
                .fillField("Product", "HOME")
                .fillField("Currency", "KWD")
                .fillField("Coverage", "BUILDING")
                .fillField("Limit", "250.000")
                .fillField("Premium", "1200")
                .awaitText("250.000 KWD", "1,200.000 KWD")
                .fillField("Currency", "EUR")
                .clickControl("Review")
                .awaitText("Limit " + EUR_ERROR);

        browser.openPage("/policies/endorse?number=" + policy)
                .fillField("Full-term premium change", "-1200")
                .awaitText("-1,200.00 EUR")
                .fillField("Full-term premium change", "-1.200")
                .clickControl("Review")
                .awaitText("Full-term premium change " + EUR_ERROR);
        browser.openPage("/policies/renew?number=" + policy)
                .awaitText("3,650.00 EUR")
                .fillField("Premium", "3.650")
                .clickControl("Review")
                .awaitText("Premium " + EUR_ERROR);
    }

    @Test
    void closesOnlyAfterWithdrawalAndConfirmation() {
        String claim = ConsoleTestData.submitClaim(ConsoleTestData.issuePolicy(), "2025-05-20");
        browser.signIn(User.ADJUSTER)
                .openPage("/claims/" + claim)
                .clickControl("Pay")
                .fillField("Amount", "9000");
        browser.findField("Ex gratia: past the payable, with a reason and an approval")
                .click();
        browser.fillField("Reason", "Goodwill").clickControl("Pay").awaitText("waits for a supervisor");

        browser.clickControl("Close")
                .clickControl("Close the claim")
                .awaitText("awaits approval")
                .clickControl("Back");
        browser.clickControl("Withdraw")
                .fillField("Reason", "Wrong amount")
                .clickControl("Withdraw")
                .awaitText("The payment is withdrawn.");

        browser.clickControl("Close")
                .clickControl("Close the claim")
                .awaitText("no indemnity has been paid", "Close the claim nevertheless?");
        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/claims/" + claim)
                        .getTextAt("/status"))
                .isEqualTo("OPEN");
        browser.fillField("Reason", "Below the deductible");
        assertThat(browser.getText()).doesNotContain("nevertheless");
        browser.clickControl("Close the claim").clickControl("Close it anyway").awaitText("The claim is closed.");
    }

    @Test
    void listsAndExplainsRecoveryOverPaid() {
        String claim = ConsoleTestData.submitClaim(ConsoleTestData.issuePolicy(), "2025-05-20");
        browser.signIn(User.ADJUSTER)
                .openPage("/claims/" + claim)
                .clickControl("Recover")
                .fillField("Amount", "5000")
                .clickControl("Recover")
                .awaitText("More has been recovered than paid.");

        browser.openPage("/").executeScript("document.querySelector('a.tile[href*=RECOVERED_OVER_PAID]').click()");
        browser.awaitText(claim);
    }
}
