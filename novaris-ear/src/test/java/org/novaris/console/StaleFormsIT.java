package org.novaris.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.User;

/** A colleague changes the policy or claim while a form is open. */
@AnyDatabase
class StaleFormsIT {
    @RegisterExtension
    final Browser browser = new Browser();

    private final String policy = ConsoleTestData.issuePolicy();

    private static void postAsColleague(String path, String json) {
        ConsoleTestData.createAdminClient()
                .withNewIdempotencyKey()
                .post("/api" + path, json)
                .expectStatus(201);
    }

    @Test
    void repeatsReviewAfterConcurrentChange() {
        browser.signIn(User.UNDERWRITER)
                .openPage("/policies/cancel?number=" + policy)
                .fillField("Effective date", "2025-04-01")
                .clickControl("Review")
                .awaitText("-2,750.00 Premium change");

        postAsColleague("/policies/" + policy + "/renewals", "{\"premium\": 3700}");
        browser.clickControl("Confirm")
                .awaitText(
                        "Nothing was saved", "-6,450.00 Premium change", "This also cancels the term from 2026-01-01");
        String claim = ConsoleTestData.submitClaim(policy, "2026-02-01");
        browser.clickControl("Confirm").awaitText("Nothing was saved", claim);
        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/policies/" + policy)
                        .getTextAt("/version"))
                .isEqualTo("2");

        browser.clickControl("Confirm")
                .awaitText("Recorded as version 3.", "Also the term from 1 Jan 2026 to 1 Jan 2027");
    }

    @Test
    void mergesStaleAmendmentWithConcurrentChange() {
        String claim = ConsoleTestData.submitClaim(policy, "2025-05-20");
        browser.signIn(User.ADJUSTER)
                .openPage("/claims/" + claim)
                .fillField("Note", "A draft")
                .clickControl("Amend")
                .fillField("Amount", "9000")
                .clickControl("Add a loss")
                .fillField("Coverage", "CONTENTS")
                .fillField("Amount", "300")
                .fillField("Reason", Browser.MARKUP);

        postAsColleague("/claims/" + claim + "/amendments", """
                {"lossDate": "2025-05-21", "losses": [{"coverage": "BUILDING", "amount": 8500}], "reason": "Wrong day"}""");
        browser.clickControl("Amend")
                .awaitText("Nothing was saved", "Wrong day", "This replaces the new value 8500.00.", "send it again");

        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/claims/" + claim)
                        .getTextAt("/losses/0/amount"))
                .isEqualTo("8500.00");
        assertThat(browser.findField("Reason").getDomProperty("value")).isEqualTo(Browser.MARKUP);
        assertThat(browser.executeScript("return document.querySelector('[name=text]').value"))
                .isEqualTo("A draft");
        browser.clickControl("Amend").awaitText("The claim is amended");
        ApiResponse amended = ConsoleTestData.createAdminClient().get("/api/claims/" + claim);
        assertThat(amended.getTextAt("/lossDate")).isEqualTo("2025-05-21");
        assertThat(amended.getTextAt("/assessment/payable")).isEqualTo("8300.00");
    }

    @Test
    void preservesInputOfObsoleteForm() {
        String claim = ConsoleTestData.submitClaim(policy, "2025-05-20");
        browser.signIn(User.ADJUSTER)
                .openPage("/claims/" + claim)
                .clickControl("Amend")
                .fillField("Reason", "Invoice");

        postAsColleague("/claims/" + claim + "/closure", "{\"closure\": \"WITHDRAWN\"}");
        browser.clickControl("Amend").awaitText("Nothing was saved", "no longer possible");

        assertThat(browser.findField("Reason").getDomProperty("value")).isEqualTo("Invoice");
    }

    @Test
    void skipsChangedClaimInBulkAssignment() {
        String assignedClaim = ConsoleTestData.submitClaim(policy, "2025-05-20");
        String unassignedClaim = ConsoleTestData.submitClaim(policy, "2025-06-20");
        browser.signIn(User.ADJUSTER).openPage("/claims?policyNumber=" + policy);
        browser.findField("Tick " + assignedClaim).click();
        browser.findField("Tick " + unassignedClaim).click();

        postAsColleague(
                "/claims/" + assignedClaim + "/assignment", "{\"assignee\": \"" + User.SUPERVISOR.getAccount() + "\"}");
        browser.clickControl("Assign").awaitText("1 claim assigned", "list was loaded: " + assignedClaim);

        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/claims/" + assignedClaim)
                        .getTextAt("/assignee"))
                .isEqualTo(User.SUPERVISOR.getAccount());
    }
}
