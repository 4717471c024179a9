package org.novaris.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.console.Browser.MARKUP;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import org.openqa.selenium.By;
import tools.jackson.databind.JsonNode;

/** Tests the import, report and messaging pages, and the layout of every page in a mobile viewport. */
class BackOfficePagesIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void mapsImportsAndReportsFile(@TempDir Path directory) throws IOException {
        String number = ConsoleTestData.createPolicyNumber();
        String quoted = '"' + MARKUP.replace("\"", "\"\"") + '"';
        Path file = Files.writeString(directory.resolve("book.csv"), """
                Contract,product,holderName,effectiveDate,expirationDate,premium,coverage,limit,%2$s
                %1$s,FARM,%2$s,01/02/2019,01/02/2020,1200,BARN,50000,x
                %1$s-2,FARM,Ole,01/02/2019,01/02/2020,1200,BARN,%2$s,x
                """.formatted(number, quoted));
        browser.signIn(User.SUPERVISOR)
                .clickControl("Imports")
                .fillField("CSV or Excel file", file.toString())
                .awaitText("Match its columns", MARKUP)
                .clickControl("Dry run")
                .awaitText("No column was found for policyNumber")
                .fillField("Policy number", "Contract")
                .fillField("Currency of every row", "NOK")
                .fillField("Dates", "Day first: 31/12/2025")
                .clickControl("Dry run")
                .awaitText("The dry run stored nothing", "1 New", "1 Rejected", "3 limit " + MARKUP);
        ConsoleTestData.createAdminClient().get("/api/policies/" + number).expectStatus(404);

        browser.clickControl("Import").awaitText("The import is done", "1 New", "1,200.00 NOK");

        assertThat(ConsoleTestData.createAdminClient()
                        .get("/api/policies/" + number)
                        .getTextAt("/effectiveDate"))
                .isEqualTo("2019-02-01");
        browser.clickControl("Reports").awaitText("NOK", "Development triangle");
        assertThat(browser.executeScript(
                                "return fetch(document.querySelector('[href*=loss-ratio]').href).then(csv => csv.text())")
                        .toString())
                .contains("2019,NOK,1,1200.00");
    }

    @Test
    void replaysAndDiscardsDeadLetter() throws Exception {
        String body = MARKUP + ConsoleTestData.createPolicyNumber();
        try (var jms = new JmsClient(Server.getShared().getBrokerUrl(), User.OPERATOR)) {
            jms.sendMessage("novaris.events.documents", body);
        }
        String rowXpath = "//tr[.//pre[contains(., '%s')]]".formatted(body.substring(MARKUP.length()));
        String cause = await().until(() -> findWaitingDeadLetters(body), found -> !found.isEmpty())
                .get(0)
                .get("cause")
                .asString();
        try {
            browser.signIn(User.OPERATOR)
                    .clickControl("Messaging")
                    .clickControl("//*[@id = 'documents']", "Pause")
                    .awaitText("Documents Paused", "By operator");
            browser.clickControl("Dead letters").clickControl(cause).awaitText("Waiting, by cause");
            selectRow(rowXpath);
            browser.clickControl("Replay the ticked").awaitText("1 dead letter replayed.");
            browser.clickControl("Wiring").awaitText("novaris.events.documents 1 waiting");

            ConsoleTestData.issuePolicy();
            browser.awaitText("novaris.events.documents 2 waiting");
            browser.clickControl("//*[@id = 'documents']", "Resume")
                    .awaitText("Documents Running", "novaris.events.documents 0 waiting");
        } finally {
            ConsoleTestData.createAdminClient().post("/api/ops/subscribers/documents/resume", "{}");
        }

        await().until(() -> findWaitingDeadLetters(body), found -> found.size() == 1);
        browser.clickControl("Dead letters").awaitText("Waiting, by cause");
        String laterBody = body + " later";
        try (var jms = new JmsClient(Server.getShared().getBrokerUrl(), User.OPERATOR)) {
            jms.sendMessage("novaris.events.documents", laterBody);
        }
        await().until(() -> findWaitingDeadLetters(laterBody), found -> found.size() == 1);
        browser.clickControl(
                        "//*[@id = 'groups']//tr[.//small[starts-with(., 'documents')]][.//a = \"%s\"]"
                                .formatted(cause),
                        "Discard")
                .clickControl("Discard")
                .awaitText(" discarded.");
        assertThat(findWaitingDeadLetters(body)).isEmpty();
        assertThat(findWaitingDeadLetters(laterBody))
                .as("what arrived after the group was counted")
                .hasSize(1);
    }

    @Test
    void releasesAndDiscardsFailedEmail() {
        String policy = ConsoleTestData.createPolicyNumber();
        ConsoleTestData.createAdminClient()
                .post("/api/policies", Samples.createPolicyJson(policy).replace("@", "ł@"))
                .expectStatus(201);
        String mail = "/api/policies/" + policy + "/notifications";
        browser.signIn(User.OPERATOR);

        for (String step : List.of("Release", "Discard")) {
            await().until(() -> ConsoleTestData.createAdminClient()
                    .get(mail)
                    .getTextAt("/items/0/status")
                    .equals("FAILED"));
            browser.openPage("/messaging/mail?status=FAILED").awaitText(policy);
            selectRow("//tr[td = '%s']".formatted(policy));
            browser.clickControl(step + " the ticked")
                    .awaitText(step.equals("Release") ? "1 e-mail released." : "1 e-mail discarded.");
        }
        assertThat(ConsoleTestData.createAdminClient().get(mail).getTextAt("/items/0/status"))
                .isEqualTo("DISCARDED");
    }

    @Test
    void discardsOnlyMailCountedAtPageLoad() {
        String counted = createFailedMail();
        browser.signIn(User.OPERATOR).openPage("/messaging/mail?status=FAILED");
        int countedTotal = ConsoleTestData.createAdminClient()
                .get("/api/ops/mail?status=FAILED&limit=1000")
                .getItems()
                .size();
        String later = createFailedMail();

        browser.clickControl("Discard all")
                .awaitText("Discard " + countedTotal + " e-mail")
                .clickControl("Discard all")
                .awaitText(countedTotal + (countedTotal == 1 ? " e-mail" : " e-mails") + " discarded.");

        assertThat(ConsoleTestData.createAdminClient().get(counted).getTextAt("/items/0/status"))
                .isEqualTo("DISCARDED");
        assertThat(ConsoleTestData.createAdminClient().get(later).getTextAt("/items/0/status"))
                .isEqualTo("FAILED");
    }

    @Test
    void showsResumeByAnotherOperator() {
        try {
            browser.signIn(User.OPERATOR)
                    .clickControl("Messaging")
                    .clickControl("//*[@id = 'documents']", "Pause")
                    .awaitText("Documents Paused");
        } finally {
            ConsoleTestData.createAdminClient()
                    .post("/api/ops/subscribers/documents/resume", "{}")
                    .expectStatus(204);
        }

        assertThat(browser.awaitText("Documents Running").getText()).doesNotContain("Paused", "Resume");
    }

    @Test
    void servesSwaggerUiFromOwnAssets() {
        browser.signIn(User.PARTNER)
                .openPage("/openapi/ui#/Claim/claim.submit")
                .awaitText("Submits a claim", "Idempotency-Key", "HOME-1001/1");
    }

    @Test
    void fitsEveryPageInMobileViewport() {
        String policy = ConsoleTestData.issuePolicy();
        String claim = ConsoleTestData.submitClaim(policy, "2025-05-20");
        browser.signIn(User.ADMIN)
                .getDriver()
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
        try {
            for (String page : List.of(
                    "/",
                    "/claims",
                    "/claims/new",
                    "/claims/" + claim,
                    "/policies",
                    "/policies/issue",
                    "/policies/view?number=" + policy,
                    "/policies/endorse?number=" + policy,
                    "/policies/mail?number=" + policy,
                    "/imports",
                    "/reports",
                    "/messaging",
                    "/messaging/dead-letters",
                    "/messaging/mail?status=HELD")) {
                assertThat((Long) browser.openPage(page)
                                .awaitText("Sign out")
                                .executeScript("return document.documentElement.scrollWidth"))
                        .as(page)
                        .isLessThanOrEqualTo(360);
            }
        } finally {
            browser.getDriver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    /** Returns the path that lists the e-mail. */
    private static String createFailedMail() {
        String policy = ConsoleTestData.createPolicyNumber();
        ConsoleTestData.createAdminClient()
                .post("/api/policies", Samples.createPolicyJson(policy).replace("@", "ł@"))
                .expectStatus(201);
        String path = "/api/policies/" + policy + "/notifications";
        await().until(() -> ConsoleTestData.createAdminClient()
                .get(path)
                .getTextAt("/items/0/status")
                .equals("FAILED"));
        return path;
    }

    private void selectRow(String row) {
        browser.executeScript("arguments[0].click()", browser.getDriver().findElement(By.xpath(row + "//input")));
    }

    private static List<JsonNode> findWaitingDeadLetters(String body) {
        return ConsoleTestData.createAdminClient().get("/api/ops/dead-letters?source=documents").getItems().stream()
                .filter(letter -> letter.get("body").asString().equals(body))
                .toList();
    }
}
