package org.novaris.harness;

import java.util.UUID;
import tools.jackson.databind.node.StringNode;

/** A default policy and claim for tests that do not depend on their values. */
public final class Samples {
    private Samples() {}

    /** Issues a policy for 2025 with a limit of 100,000 and a deductible of 1,000, and returns its number. */
    public static String issuePolicy(ApiClient api) {
        String number = "P-" + UUID.randomUUID().toString().substring(0, 8);
        api.post("/api/policies", createPolicyJson(number)).expectStatus(201);
        return number;
    }

    public static String createPolicyJson(String number) {
        return createPolicyJson(number, "Anna Müller", getHolderEmail(number));
    }

    public static String createPolicyJson(String number, String holderName, String holderEmail) {
        return """
                {"policyNumber": "%s", "product": "HOME", "currency": "EUR", "premium": "3650.00",
                 "holder": {"name": %s, "email": %s},
                 "effectiveDate": "2025-01-01", "expirationDate": "2026-01-01",
                 "coverages": [{"code": "BUILDING", "limit": "100000.00", "deductible": "1000.00"}]}
                """.formatted(number, new StringNode(holderName), new StringNode(holderEmail));
    }

    public static String getHolderEmail(String policyNumber) {
        return policyNumber + "@example.org";
    }

    /** Returns a claim of 8,000, of which 7,000 is payable under the default policy. An empty reference counts as absent. */
    public static String createClaimJson(String policyNumber, String reference) {
        return """
                {"reference": "%s", "policyNumber": "%s", "lossDate": "2025-05-20", "cause": "WATER",
                 "losses": [{"coverage": "BUILDING", "amount": "8000.00"}]}
                """.formatted(reference, policyNumber);
    }
}
