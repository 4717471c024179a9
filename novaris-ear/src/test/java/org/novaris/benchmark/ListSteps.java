package org.novaris.benchmark;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.novaris.api.Json;
import org.novaris.api.claim.ClaimFilter;

/** Measures the first page of each filter and search, with values that match many, few and no rows. */
record ListSteps(ResultTable table) {
    /** The expected text for a query that must return no rows. */
    private static final String NO_ROWS = "";

    void measureAll() {
        measureClaimList("all", target -> "", "C-");
        measureClaimList(
                "one reference", target -> "reference=" + target.pickClaim().reference(), "DAMAGE");
        measureClaimList("an absent reference", target -> "reference=" + RequestBodies.createUniqueId(), NO_ROWS);
        measureClaimList(
                "one policy",
                target -> "policyNumber=" + target.pickClaim().policy().number(),
                "C-");
        measureClaimList("the large policy", target -> "policyNumber=FLEET-1", "FLEET-1");
        measureClaimList("open", target -> "status=OPEN", "OPEN");
        measureClaimList("closed", target -> "status=CLOSED", "CLOSED");
        measureClaimList("a common outcome", target -> "outcome=COVERED", "COVERED");
        measureClaimList("a rare outcome", target -> "outcome=NO_COVER_FOUND", "NO_COVER_FOUND");
        measureClaimList("open and unmatched", target -> "status=OPEN&outcome=POLICY_UNMATCHED", "POLICY_UNMATCHED");
        measureClaimList("a flag of a few", target -> "flag=POSSIBLE_DUPLICATE", "POSSIBLE_DUPLICATE");
        measureClaimList("a flag of none", target -> "flag=PAID_OVER_PAYABLE", NO_ROWS);
        measureClaimList("an assignee of many", target -> "assignee=adjuster", "\"adjuster\"");
        measureClaimList("an assignee of one", target -> "assignee=other-adjuster", "other-adjuster");
        measureClaimList("losses since a day", target -> "lossFrom=2024-01-01", "\"lossDate\":\"202");
        measureClaimList(
                "losses of an old year", target -> "lossFrom=2018-01-01&lossTo=2018-12-31", "\"lossDate\":\"2018");
        measureClaimList("losses before any", target -> "lossTo=2016-12-31", NO_ROWS);
        measureClaimList("overdue", target -> "overdue=true", "Due\"");
        measureClaimList("awaiting approval", target -> "pendingApproval=true", "OPEN");
        measureClaimList("a common word", target -> "q=kitchen", "kitchen");
        measureClaimList("a rare word", target -> "q=" + GeneratedBook.RARE_WORD, GeneratedBook.RARE_WORD);
        measureClaimList(
                "part of a reference",
                target -> "q=" + target.pickClaim().reference().substring(4),
                "C-");
        measureClaimList("an absent text", target -> "q=" + RequestBodies.createUniqueId(), NO_ROWS);
        measureClaimList(
                "a common word, open, in an old year", target -> "q=kitchen&status=OPEN&lossTo=2021-12-31", "kitchen");
        table.measureStep(
                "claims: open",
                "command",
                target -> assertThat(target.runCommand("claim list --status open"))
                        .contains("OPEN"));
        table.measureStep(
                "claims: the large policy",
                "command",
                target -> assertThat(target.runCommand("claim list --policy FLEET-1"))
                        .contains("FLEET-1"));
        table.measureStep(
                "claims: a rare word",
                "command",
                target -> assertThat(target.runCommand("claim list --search " + GeneratedBook.RARE_WORD))
                        .contains("C-0000002"));
        measurePolicyList("all", target -> "", "policyNumber");
        measurePolicyList("a common name", target -> "q=Grace", "Grace");
        measurePolicyList("one number", target -> "q=" + target.pickPolicy().number(), "policyNumber");
        measurePolicyList("one address", target -> "q=" + target.pickPolicy().email(), "@example.org");
        measurePolicyList("an absent text", target -> "q=" + RequestBodies.createUniqueId(), NO_ROWS);
    }

    private void measureClaimList(String name, Function<BenchmarkTarget, String> query, String expectedText) {
        measureList("claims", name, query, expectedText, "href=\"/claims/C-");
        table.measureStep(
                "claims: " + name,
                "Java",
                target -> assertRows(
                        target.client
                                .claims(parseFilter(query.apply(target)), null)
                                .items(),
                        expectedText));
    }

    private void measurePolicyList(String name, Function<BenchmarkTarget, String> query, String expectedText) {
        measureList("policies", name, query, expectedText, "href=\"/policies/view");
    }

    private void measureList(
            String resource, String name, Function<BenchmarkTarget, String> query, String expectedText, String link) {
        table.measureStep(
                resource + ": " + name,
                "REST",
                target -> assertRows(
                        target.rest
                                .get("/api/" + resource + "?" + query.apply(target))
                                .getItems(),
                        expectedText));
        table.measureStep(
                resource + ": " + name,
                "console",
                target -> assertThat(target.console
                                .loadPage("/" + resource + "?" + query.apply(target))
                                .contains(link))
                        .as("whether it has rows")
                        .isEqualTo(!expectedText.equals(NO_ROWS)));
    }

    private static void assertRows(List<?> rows, String expectedText) {
        if (expectedText.equals(NO_ROWS)) {
            assertThat(rows).isEmpty();
        } else {
            assertThat(rows)
                    .isNotEmpty()
                    .allMatch(row -> Json.writeValue(row).contains(expectedText), "shows " + expectedText);
        }
    }

    private static ClaimFilter parseFilter(String query) {
        var fields = Stream.of(query.split("&"))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("=", 2))
                .collect(toMap(pair -> pair[0], pair -> pair[1].equals("true") ? (Object) true : pair[1]));
        return Json.readValue(Json.writeValue(fields), ClaimFilter.class);
    }
}
