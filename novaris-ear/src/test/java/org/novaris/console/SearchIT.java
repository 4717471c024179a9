package org.novaris.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

/** Paginating a filtered list must neither skip nor repeat a claim at a page boundary. */
class SearchIT {
    @Test
    void returnsEachClaimOnceForEveryPageSize() {
        String policy = ConsoleTestData.issuePolicy();
        String other = ConsoleTestData.issuePolicy();
        var newestFirst = new ArrayDeque<String>();
        for (int day = 10; day < 22; day++) {
            if (day % 3 == 0) {
                newestFirst.addFirst(ConsoleTestData.submitClaim(policy, "2025-03-" + day));
            } else {
                ConsoleTestData.submitClaim(other, "2025-03-" + day);
            }
        }

        for (int limit = 1; limit <= 5; limit++) {
            var found = new ArrayList<String>();
            String after = "";
            do {
                var page = ConsoleTestData.createAdminClient()
                        .get("/api/claims?q=%s&limit=%d&after=%s".formatted(policy, limit, after));
                page.getItems()
                        .forEach(claim -> found.add(claim.get("claimNumber").asString()));
                after = page.getTextAt("/next");
            } while (!after.isEmpty());
            assertThat(found).containsExactlyElementsOf(newestFirst);
        }
    }
}
