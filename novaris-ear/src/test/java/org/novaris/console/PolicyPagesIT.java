package org.novaris.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.console.Browser.MARKUP;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Samples;
import org.novaris.harness.User;
import org.openqa.selenium.By;

@AnyDatabase
class PolicyPagesIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void previewsAndAppliesBackDatedEndorsement() {
        String policy = ConsoleTestData.issuePolicy();
        String claim = ConsoleTestData.submitClaim(policy, "2025-05-20");
        browser.signIn(User.UNDERWRITER)
                .clickControl("Policies")
                .fillField("Search policies", policy)
                .clickControl("Search")
                .awaitText(policy);
        browser.openPage("/policies/view?number=" + policy)
                .clickControl("Endorse")
                .fillField("Effective date", "2025-04-01")
                .fillField("Full-term premium change", "365")
                .fillField("Reason", MARKUP);
        browser.getDriver()
                .findElement(By.xpath("//div[label/input[@value = 'BUILDING']]//input[contains(@name, 'deductible')]"))
                .sendKeys("500");

        browser.clickControl("Review")
                .awaitText(
                        "+275.00 Premium change",
                        "3,925.00 Term premium",
                        claim + " 20 May 2025 7,000.00 7,500.00 +500.00");
        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/policies/" + policy)
                        .getTextAt("/version"))
                .isEqualTo("1");
        assertThat(browser.fillField("Reason", "Agreed " + MARKUP).getText())
                .as("after an edit")
                .doesNotContain("Confirm");
        browser.clickControl("Review")
                .clickControl("Confirm")
                .awaitText("Recorded as version 2.", "Agreed " + MARKUP, "100,000 / 1,000", "100,000 / 500");

        browser.signIn(User.ADJUSTER)
                .openPage("/claims?flag=COVER_CHANGED")
                .reloadUntilText(claim)
                .clickControl(claim)
                .awaitText("7,500.00 Payable", "Cover changed", "Payable 7,000.00 EUR");
    }

    @Test
    void issuesCancelsReinstatesAndRenewsPolicy() {
        String number = ConsoleTestData.createPolicyNumber() + "/../" + MARKUP;
        browser.signIn(User.UNDERWRITER)
                .clickControl("Issue a policy")
                .fillField("Holder", MARKUP)
                .fillField("E-mail address", MARKUP)
                .fillField("Policy number", number)
                .fillField("Product", MARKUP)
                .fillField("Currency", MARKUP)
                .fillField("Premium", "3650")
                .fillField("Effective date", "2025-01-01")
                .fillField("Expiration date", "2026-01-01")
                .clickControl("Review")
                .awaitText("Currency must be an ISO 4217 currency")
                .fillField("Currency", "eur")
                .clickControl("Review")
                .awaitText("E-mail address must be", "Coverages is required.")
                .fillField("E-mail address", "anna@example.org")
                .fillField("Coverage", MARKUP)
                .fillField("Limit", "100000")
                .clickControl("Review")
                .awaitText("3,650.00 Term premium")
                .clickControl("Confirm")
                .awaitText("Recorded as version 1.", number);

        browser.clickControl("Cancel")
                .fillField("Effective date", "2025-05-01")
                .fillField("Reason", MARKUP)
                .clickControl("Review")
                .awaitText("-2,450.00 Premium change")
                .clickControl("Confirm")
                .awaitText("Recorded as version 2.");
        browser.clickControl("Reinstate")
                .fillField("Effective date", "2025-05-16")
                .fillField("Reason", MARKUP)
                .clickControl("Review")
                .clickControl("Confirm")
                .awaitText("Recorded as version 3.", "3,500.00 EUR");
        browser.clickControl("Renew")
                .fillField("Premium", "3700")
                .clickControl("Review")
                .clickControl("Confirm")
                .awaitText("Recorded as version 4.", "Expires 1 Jan 2027");
        browser.clickControl("Did the customer get it?").reloadUntilText("Policy renewed");
        browser.clickControl("Policies").awaitText("Term premium", MARKUP);
    }

    @Test
    void clearsFieldsByEndorsement() {
        String policy = ConsoleTestData.issuePolicy();
        ConsoleTestData.createAdminClient()
                .withNewIdempotencyKey()
                .post("/api/policies/" + policy + "/endorsements", """
            {"effectiveDate": "2025-01-01", "coverages": [{"code": "BUILDING", "aggregateLimit": 123456}]}""")
                .expectStatus(201);

        browser.signIn(User.UNDERWRITER)
                .openPage("/policies/endorse?number=" + policy)
                .fillField("Effective date", "2025-04-01");
        browser.findField("No e-mail address").click();
        browser.findField("No aggregate").click();
        browser.findField("No premium").click();
        browser.clickControl("Review")
                .awaitText("Anna Müller, no e-mail address", "900.00 Term premium")
                .clickControl("Confirm")
                .awaitText("Recorded as version 3.", "BUILDING: no aggregate");

        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/policies/" + policy)
                        .getText())
                .doesNotContain("aggregateLimit", "email");
    }

    @Test
    void cancelsRewriteAndReinstatesOriginalTerm() {
        String policy = ConsoleTestData.issuePolicy();
        ConsoleTestData.createAdminClient()
                .post("/api/policies/" + policy + "/cancellations", "{\"effectiveDate\": \"2025-04-01\"}")
                .expectStatus(201);
        ConsoleTestData.createAdminClient()
                .post("/api/policies", Samples.createPolicyJson(policy).replace("2025-01-01", "2025-04-01"))
                .expectStatus(201);

        browser.signIn(User.UNDERWRITER)
                .openPage("/policies/cancel?number=" + policy)
                .fillField("Effective date", "2025-04-01");
        browser.findField("Keep later terms, such as renewals, in force").click();
        browser.clickControl("Review")
                .clickControl("Confirm")
                .awaitText("Recorded as version 4.", "Later terms stay in force");
        browser.clickControl("Reinstate")
                .fillField("Term", "1 Jan 2025 to 1 Jan 2026, version 1")
                .clickControl("Review")
                .awaitText("+2,750.00 Premium change")
                .clickControl("Confirm")
                .awaitText("Recorded as version 5.", "Term starts 1 Jan 2025");
    }
}
