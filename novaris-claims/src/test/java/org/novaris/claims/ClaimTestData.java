package org.novaris.claims;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Loss;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.DeductibleBasis;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.Policy;
import org.novaris.claims.assessment.Assessor;

/** Factory methods for the policies and losses of unit tests. */
public final class ClaimTestData {
    public static final Currency EUR = Currency.getInstance("EUR");
    public static final LocalDate LOSS_DATE = LocalDate.parse("2025-05-20");

    private ClaimTestData() {}

    public static Coverage createCoverage(String code, long limit, long deductible) {
        return new Coverage(new Code(code), BigDecimal.valueOf(limit), BigDecimal.valueOf(deductible), null);
    }

    public static Loss createLoss(String code, long amount) {
        return new Loss(new Code(code), BigDecimal.valueOf(amount));
    }

    public static Policy createPolicy(Coverage... coverages) {
        return createPolicy(DeductibleBasis.PER_COVERAGE, Policy.Status.IN_FORCE, coverages);
    }

    public static Policy createPolicy(DeductibleBasis basis, Policy.Status status, Coverage... coverages) {
        return new Policy(
                new PolicyNumber("HO-1"),
                new Code("HOME"),
                EUR,
                null,
                new Holder("Anna", null),
                LocalDate.parse("2025-01-01"),
                LocalDate.parse("2026-01-01"),
                basis,
                List.of(coverages),
                status,
                LOSS_DATE,
                1,
                null);
    }

    public static Assessment assessLosses(Policy policy, Loss... losses) {
        return Assessor.assessLosses(policy, LOSS_DATE, null, List.of(losses));
    }
}
