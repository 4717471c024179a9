package org.novaris.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.console.Browser.MARKUP;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import org.openqa.selenium.Keys;

/** Tests the claim pages as an adjuster, a supervisor and a partner. */
@AnyDatabase
class ClaimPagesIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void reportsReservesPaysAndApprovesClaim(@TempDir Path directory) throws IOException {
        String policy = ConsoleTestData.issuePolicy();
        browser.signIn(User.ADJUSTER)
                .clickControl("Report a loss")
                .fillField("Policy number", policy)
                .fillField("Loss date", "2025-05-20")
                .fillField("Cause", MARKUP)
                .fillField("Your reference", policy + MARKUP)
                .fillField("What happened", MARKUP)
                .fillField("Coverage", "building")
                .fillField("Amount", "60000")
                .clickControl("Add a loss")
                .fillField("Coverage", MARKUP)
                .fillField("Amount", "5")
                .clickControl("Report the loss")
                .awaitText("59,000.00 Payable EUR", policy + MARKUP, "Needs review");
        String claim = browser.getPath();

        browser.clickControl("Reserve")
                .fillField("Amount", "59000")
                .fillField("Reason", MARKUP)
                .clickControl("Reserve")
                .awaitText("59,000.00 Outstanding");
        browser.clickControl("Pay")
                .fillField("Amount", "9000")
                .fillField("Payee", MARKUP)
                .clickControl("Pay")
                .awaitText("9,000.00 Paid", "Payment to " + MARKUP);
        browser.clickControl("Pay")
                .fillField("Amount", "30000")
                .clickControl("Pay")
                .awaitText("waits for a supervisor", "9,000.00 Paid");
        assertThat(browser.getText()).doesNotContain("Approve");
        browser.fillField("Note", "Seen " + MARKUP)
                .clickControl("Add the note")
                .awaitText("The note is added.", "Seen " + MARKUP);
        Path photo = Files.writeString(directory.resolve("<img src=x>.html"), MARKUP);
        browser.clickControl("Attach a file")
                .fillField("File", photo.toString())
                .clickControl("Attach")
                .awaitText("The file is attached.");
        assertThat(browser.executeScript(
                        "return fetch(arguments[0].href).then(file => file.text())",
                        browser.findControl("", "<img src=x>.html")))
                .isEqualTo(MARKUP);

        browser.signIn(User.SUPERVISOR)
                .executeScript("document.querySelector('a.tile[href*=pendingApproval]').click()");
        browser.clickControl(claim.substring("/claims/".length()))
                .clickControl("Approve")
                .fillField("Reason", MARKUP)
                .clickControl("Approve")
                .awaitText("39,000.00 Paid", "20,000.00 Outstanding");
        browser.clickControl("Void")
                .fillField("Reason", MARKUP)
                .clickControl("Void")
                .awaitText("The entry is voided.", "9,000.00 Paid");
        browser.clickControl("Amend")
                .fillField("Coverage", "CONTENTS")
                .fillField("Reason", MARKUP)
                .clickControl("Amend")
                .awaitText("59,005.00 Payable");
        browser.clickControl("Close")
                .fillField("Reason", MARKUP)
                .clickControl("Close the claim")
                .awaitText("The claim is closed.", " 0.00 Outstanding");
        browser.clickControl("Reopen")
                .fillField("Reason", MARKUP)
                .clickControl("Reopen")
                .awaitText("The claim is open again.");
        assertThat(ConsoleTestData.createAdminClient().get("/api" + claim).getTextAt("/description"))
                .isEqualTo(MARKUP);
    }

    @Test
    void preservesInputAndShowsFieldErrors() {
        browser.signIn(User.ADJUSTER)
                .openPage("/claims/new")
                .fillField("What happened", MARKUP)
                .clickControl("Add a loss")
                .fillField("Coverage", "BUILDING")
                .fillField("Amount", "-1")
                .clickControl("Report the loss")
                .awaitText("Policy number is required.", "Loss date is required.", "Amount must not be negative.");

        assertThat(browser.findField("What happened").getDomProperty("value")).isEqualTo(MARKUP);
        assertThat(browser.executeScript(
                        "return [...document.querySelectorAll('[aria-invalid]')].map(field => field.name)"))
                .isEqualTo(List.of("policyNumber", "lossDate", "losses[1].amount"));
        assertThat(browser.executeScript("return document.activeElement.name")).isEqualTo("policyNumber");
    }

    @Test
    void paysOnceForDoubleSubmit() {
        String claim = ConsoleTestData.submitClaim(ConsoleTestData.issuePolicy(), "2025-05-20");
        browser.signIn(User.ADJUSTER)
                .openPage("/claims/" + claim)
                .clickControl("Pay")
                .fillField("Amount", "7001")
                .clickControl("Pay")
                .awaitText("7000.00");

        // Two fetch calls bypass the page's double-submit guard, and then the button is clicked twice.
        browser.fillField("Amount", "100").executeScript("""
                const form = arguments[0].form, body = new URLSearchParams(new FormData(form));
                const send = () => fetch(form.action, {method: 'POST', body, headers: {'HX-Request': 'true'}});
                return Promise.all([send(), send()]).then(() => { arguments[0].click(); arguments[0].click(); });""", browser.findControl("", "Pay"));

        browser.awaitText("100.00 Paid");
        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/claims/" + claim + "/transactions")
                        .getItems())
                .hasSize(1);
    }

    @Test
    void searchesAndBulkAssignsClaims() {
        String policy = ConsoleTestData.issuePolicy();
        String first = ConsoleTestData.submitClaim(policy, "2025-03-01");
        String second = ConsoleTestData.submitClaim(policy, "2025-03-01");
        String later = ConsoleTestData.submitClaim(policy, "2025-09-01");
        browser.signIn(User.SUPERVISOR)
                .clickControl("Claims")
                .fillField("Search claims", MARKUP + policy)
                .clickControl("Search")
                .awaitText("No claim matches.");
        browser.fillField("Search claims", policy)
                .clickControl("Filters")
                .fillField("Loss to", "2025-06-30")
                .clickControl("Apply")
                .awaitText(first, second);
        assertThat(browser.getPath()).isEqualTo("/claims?q=" + policy + "&lossTo=2025-06-30");

        browser.executeScript("document.querySelector('[data-select-all]').click()");
        browser.fillField("Assign the ticked claims to", MARKUP)
                .clickControl("Assign")
                .awaitText("2 claims assigned to " + MARKUP);

        assertThat(Stream.of(first, second, later)
                        .map(claim -> ConsoleTestData.createAdminClient()
                                .get("/api/claims/" + claim)
                                .getTextAt("/assignee")))
                .containsExactly(MARKUP, MARKUP, "");
    }

    @Test
    void updatesWorklistAfterFlagIsCleared() {
        String policy = ConsoleTestData.issuePolicy();
        browser.signIn(User.ADJUSTER);
        String first = ConsoleTestData.submitClaim(policy, "2025-03-01");
        String second = ConsoleTestData.submitClaim(policy, "2025-03-01");
        String duplicates = "/claims?status=OPEN&flag=POSSIBLE_DUPLICATE";

        browser.openPage(duplicates)
                .awaitText(first, second)
                .clickControl(first)
                .clickControl("Clear the flag")
                .fillField("Reason", MARKUP)
                .clickControl("Clear the flag")
                .awaitText("The flag is cleared.");

        assertThat(browser.openPage(duplicates).awaitText(second).getText()).doesNotContain(first);
    }

    @Test
    void findsAndPaysClaimByKeyboard() {
        String claim = ConsoleTestData.submitClaim(ConsoleTestData.issuePolicy(), "2025-05-20");
        browser.openPage("/claims")
                .sendKeys(User.ADJUSTER.getAccount(), Keys.TAB, User.PASSWORD, Keys.ENTER)
                .awaitText("Sign out");
        browser.sendKeys("/", claim, Keys.ENTER).awaitText("What is payable");
        for (int tabs = 0;
                !browser.executeScript("return document.activeElement.textContent")
                        .equals("Pay");
                tabs++) {
            assertThat(tabs).isLessThan(20);
            browser.sendKeys(Keys.TAB);
        }

        browser.sendKeys(Keys.ENTER, "250", Keys.ENTER).awaitText("250.00 Paid");
    }

    @Test
    void hidesPolicyDataFromPartner() {
        String policy = ConsoleTestData.issuePolicy();
        String others = ConsoleTestData.submitClaim(policy, "2025-02-02");
        browser.signIn(User.PARTNER)
                .clickControl("Report a loss")
                .fillField("Policy number", policy)
                .fillField("Loss date", "2025-05-20")
                .fillField("Coverage", "BUILDING")
                .fillField("Amount", "8000")
                .clickControl("Report the loss")
                .awaitText("As you reported it", "8,000.00");

        assertThat(browser.getText()).doesNotContain("7,000", "Anna", "EUR", "Policies");
        assertThat(browser.openPage("/claims").awaitText(policy).getText()).doesNotContain(others, "Covered");
    }

    @Test
    void redirectsPendingSubmissionToClaim() {
        String policy = ConsoleTestData.issuePolicy();
        ConsoleTestData.createAdminClient()
                .post("/api/ops/subscribers/intake/pause", "")
                .expectStatus(204);
        try {
            browser.signIn(User.ADJUSTER)
                    .openPage("/claims/new")
                    .fillField("Policy number", policy)
                    .fillField("Loss date", "2025-05-20")
                    .clickControl("Report the loss")
                    .awaitText("It is stored and will not be lost.");
        } finally {
            ConsoleTestData.createAdminClient()
                    .post("/api/ops/subscribers/intake/resume", "")
                    .expectStatus(204);
        }
        browser.awaitText("is registered.", policy);
    }

    @Test
    void resendsEmailWithNewMessageId() throws Exception {
        String policy = ConsoleTestData.issuePolicy();
        browser.signIn(User.UNDERWRITER)
                .openPage("/policies/view?number=" + policy)
                .clickControl("Did the customer get it?")
                .reloadUntilText("Sent E-mail", "PDF");
        assertThat(browser.executeScript(
                                "return fetch(arguments[0].href).then(pdf => pdf.text())",
                                browser.findControl("", "PDF"))
                        .toString())
                .startsWith("%PDF");

        browser.clickControl("Sent E-mail to " + ConsoleTestData.getHolderEmail(policy))
                .awaitText("1 attempt")
                .clickControl("Send it again")
                .awaitText("on its way to " + ConsoleTestData.getHolderEmail(policy));

        var mail = Server.getShared().getSmtpServer().awaitMessagesTo(ConsoleTestData.getHolderEmail(policy), 2);
        assertThat(mail.get(1).getSubject()).isEqualTo(mail.get(0).getSubject());
        assertThat(mail.get(1).getMessageID()).isNotEqualTo(mail.get(0).getMessageID());
    }
}
