package org.novaris.console;

import java.util.Locale;
import java.util.UUID;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Creates policies and claims over REST for the console tests. */
final class ConsoleTestData {
    private ConsoleTestData() {}

    static ApiClient createAdminClient() {
        return Server.getShared().createClient(User.ADMIN);
    }

    static String createPolicyNumber() {
        return "WEB-" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** Issues a policy for 2025 with a premium of 3,650, a limit of 100,000 and a deductible of 1,000. */
    static String issuePolicy() {
        String number = createPolicyNumber();
        createAdminClient()
                .post("/api/policies", """
                {"policyNumber": "%s", "product": "HOME", "currency": "EUR", "premium": "3650",
                 "holder": {"name": "Anna Müller", "email": "%s"},
                 "effectiveDate": "2025-01-01", "expirationDate": "2026-01-01",
                 "coverages": [{"code": "CONTENTS", "limit": "20000"}, {"code": "BUILDING", "limit": "100000", "deductible": "1000"}]}""", number, getHolderEmail(number))
                .expectStatus(201);
        return number;
    }

    static String getHolderEmail(String policy) {
        return policy.toLowerCase(Locale.ROOT) + "@example.org";
    }

    /** Submits a claim of 8,000 and returns its number. */
    static String submitClaim(String policy, String lossDate) {
        return createAdminClient()
                .withHeader("Prefer", "wait=60")
                .post("/api/claims", """
                {"policyNumber": "%s", "lossDate": "%s", "losses": [{"coverage": "BUILDING", "amount": "8000"}]}""", policy, lossDate)
                .expectStatus(201)
                .getTextAt("/claimNumber");
    }
}
