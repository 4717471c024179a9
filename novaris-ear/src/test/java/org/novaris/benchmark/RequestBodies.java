package org.novaris.benchmark;

import java.util.UUID;
import org.novaris.benchmark.GeneratedBook.Claim;
import org.novaris.benchmark.GeneratedBook.Policy;
import org.novaris.harness.Samples;

/** The request bodies that the steps send through any entry point. */
final class RequestBodies {
    static final String REASON = "{\"reason\": \"The customer called\"}";
    static final String PAYMENT = "{\"type\": \"PAYMENT\", \"coverage\": \"DAMAGE\", \"amount\": \"1\"}";
    static final String EX_GRATIA = """
            {"type": "PAYMENT", "coverage": "DAMAGE", "amount": "90000", "exGratia": true, "reason": "Goodwill"}""";

    /** The expected payable of {@link #createClaimJson}, as a JSON fragment. */
    static final String PAYABLE = "\"payable\":\"2500";

    private RequestBodies() {}

    static String createUniqueId() {
        return UUID.randomUUID().toString().substring(0, 13);
    }

    /** Returns a new claim of 3,000 with the policy and loss date of {@code template}. */
    static String createClaimJson(Claim template) {
        return createClaimJson(template.policy(), template.lossDate().toString());
    }

    static String createClaimJson(Policy policy) {
        return createClaimJson(policy, policy.start().plusDays(345).toString());
    }

    private static String createClaimJson(Policy policy, String day) {
        return """
                {"reference": "%s", "policyNumber": "%s", "lossDate": "%s", "cause": "WATER",
                 "description": "A pipe burst", "losses": [{"coverage": "DAMAGE", "amount": "3000"}]}""".formatted(createUniqueId(), policy.number(), day);
    }

    static String createPolicyJson() {
        return Samples.createPolicyJson("NEW-" + createUniqueId());
    }

    /** Raises a limit that no claim reaches, so the policy's claims are reassessed with unchanged payables. */
    static String createEndorsementJson(Policy policy) {
        return """
                {"effectiveDate": "%s", "fullTermPremiumChange": "10", "coverages": [{"code": "DAMAGE", "limit": "600000"}]}""".formatted(policy.start());
    }

    /** Changes the payable amount of each of the policy's claims. */
    static String createDeductibleChangeJson(Policy policy, int amount) {
        return """
                {"effectiveDate": "%s", "coverages": [{"code": "DAMAGE", "deductible": "%d"}]}""".formatted(policy.start(), amount);
    }

    /** Returns a cancellation or reinstatement that takes effect after the policy's last loss. */
    static String createLastDayJson(Policy policy) {
        return "{\"effectiveDate\": \"%s\"}".formatted(policy.end().minusDays(1));
    }
}
