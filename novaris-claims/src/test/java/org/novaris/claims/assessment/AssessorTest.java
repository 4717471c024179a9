package org.novaris.claims.assessment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.novaris.claims.ClaimTestData.LOSS_DATE;
import static org.novaris.claims.ClaimTestData.assessLosses;
import static org.novaris.claims.ClaimTestData.createCoverage;
import static org.novaris.claims.ClaimTestData.createLoss;
import static org.novaris.claims.ClaimTestData.createPolicy;

import java.util.Currency;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Assessment.Outcome;
import org.novaris.api.claim.Loss;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.DeductibleBasis;
import org.novaris.api.policy.Policy;

class AssessorTest {
    private static final Coverage BUILDING = createCoverage("BUILDING", 100_000, 5_000);
    private static final Coverage CONTENTS = createCoverage("CONTENTS", 40_000, 1_000);

    private static Policy createHighestOncePolicy(Coverage... coverages) {
        return createPolicy(DeductibleBasis.HIGHEST_ONCE, Policy.Status.IN_FORCE, coverages);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            103000 | 98000.00  | leaves 98000.00 EUR, within the limit of 100000.00 EUR.
            120000 | 100000.00 | leaves 115000.00 EUR, capped at the limit of 100000.00 EUR.
            4000   | 0.00      | leaves nothing to pay.
            """)
    void appliesDeductibleBeforeLimitAndExplainsIt(int loss, String payable, String expectedReason) {
        Assessment assessment = assessLosses(createPolicy(BUILDING), createLoss("BUILDING", loss));

        assertThat(assessment.outcome()).isEqualTo(Outcome.COVERED);
        assertThat(assessment.payable()).hasToString(payable);
        assertThat(assessment.lines().get(0).reason())
                .isEqualTo("The loss of " + loss + ".00 EUR, less the deductible of 5000.00 EUR, " + expectedReason);
    }

    @Test
    void sumsLossesOfCoverageBeforeDeductible() {
        assertThat(assessLosses(createPolicy(BUILDING), createLoss("BUILDING", 4_000), createLoss("building", 4_000))
                        .payable())
                .hasToString("3000.00");
    }

    @Test
    void appliesOnlyHighestDeductibleForBasisHighestOnce() {
        Loss[] losses = {createLoss("BUILDING", 30_000), createLoss("CONTENTS", 10_000)};

        assertThat(assessLosses(createPolicy(BUILDING, CONTENTS), losses).payable())
                .hasToString("34000.00");
        assertThat(assessLosses(createHighestOncePolicy(BUILDING, CONTENTS), losses)
                        .payable())
                .hasToString("35000.00");
    }

    @Test
    void allocatesHighestDeductibleToItsOwnCoverageFirst() {
        Assessment assessment = assessLosses(
                createHighestOncePolicy(BUILDING, CONTENTS),
                createLoss("BUILDING", 2_000),
                createLoss("CONTENTS", 10_000));

        assertThat(assessment.payable()).hasToString("7000.00");
        assertThat(assessment.lines().get(1).reason())
                .contains("less 3000.00 EUR of the BUILDING deductible of 5000.00 EUR");
    }

    @Test
    void allocatesRemainingDeductibleInCodeOrderBeforeLimits() {
        Policy policy = createHighestOncePolicy(
                createCoverage("Z", 9_000, 5_000), createCoverage("B", 9_000, 0), createCoverage("A", 100, 0));

        Assessment assessment =
                assessLosses(policy, createLoss("B", 3_000), createLoss("Z", 1_000), createLoss("A", 3_000));

        assertThat(assessment.lines())
                .extracting(line -> line.coverage() + " " + line.payable())
                .containsExactly("B 2000.00", "Z 0.00", "A 0.00");
    }

    @Test
    void ignoresDeductibleOfZeroLoss() {
        assertThat(assessLosses(
                                createHighestOncePolicy(BUILDING, CONTENTS),
                                createLoss("BUILDING", 0),
                                createLoss("CONTENTS", 10_000))
                        .payable())
                .hasToString("9000.00");
    }

    @Test
    void requiresReviewForUncoveredLossAndPaysCoveredLosses() {
        Assessment assessment =
                assessLosses(createPolicy(BUILDING), createLoss("BUILDING", 8_000), createLoss("BOAT", 500));

        assertThat(assessment.outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(assessment.payable()).hasToString("3000.00");
        assertThat(assessment.lines().get(1).reason()).isEqualTo("The policy had no BOAT coverage on the loss date.");
    }

    @Test
    void requiresReviewForMissingAmountsOrDifferentCurrency() {
        Assessment dollars = Assessor.assessLosses(
                createPolicy(BUILDING), LOSS_DATE, Currency.getInstance("USD"), List.of(createLoss("BUILDING", 8_000)));

        assertThat(List.of(
                        dollars,
                        assessLosses(createPolicy(BUILDING)),
                        assessLosses(createPolicy(BUILDING), new Loss(BUILDING.code(), null))))
                .extracting(
                        Assessment::outcome, assessment -> assessment.payable().signum())
                .containsOnly(tuple(Outcome.NEEDS_REVIEW, 0));
    }

    @Test
    void findsNoCoverForCancelledPolicyOrUncoveredLosses() {
        Assessment cancelled = assessLosses(
                createPolicy(DeductibleBasis.PER_COVERAGE, Policy.Status.CANCELLED, BUILDING),
                createLoss("BUILDING", 8_000));

        assertThat(cancelled.lines().get(0).reason()).isEqualTo("The policy stood cancelled on 2025-05-20.");
        assertThat(List.of(cancelled, assessLosses(createPolicy(BUILDING), createLoss("BOAT", 500))))
                .extracting(
                        Assessment::outcome, assessment -> assessment.payable().signum())
                .containsOnly(tuple(Outcome.NO_COVER_FOUND, 0));
    }

    @Test
    void reportsUnknownPolicyAsUnmatchedWithoutCurrency() {
        Assessment assessment = assessLosses(null, createLoss("BUILDING", 8_000));

        assertThat(assessment.outcome()).isEqualTo(Outcome.POLICY_UNMATCHED);
        assertThat(assessment.currency()).isNull();
        assertThat(assessment.lines().get(0).claimed()).hasToString("8000.00");
    }

    @Property(seed = "1", tries = 500)
    void paysLossMinusDeductibleUpToLimitForEachCoverage(
            @ForAll @IntRange(max = 200_000) int building, @ForAll @IntRange(max = 50_000) int contents) {
        int expected =
                Math.min(Math.max(building - 5_000, 0), 100_000) + Math.min(Math.max(contents - 1_000, 0), 40_000);

        assertThat(assessLosses(
                                createPolicy(BUILDING, CONTENTS),
                                createLoss("BUILDING", building),
                                createLoss("CONTENTS", contents))
                        .payable())
                .hasToString(expected + ".00");
    }

    @Property(seed = "1", tries = 500)
    void subtractsOneDeductibleFromTotalBelowLimits(
            @ForAll @IntRange(min = 1, max = 9_000) int building, @ForAll @IntRange(max = 9_000) int contents) {
        assertThat(assessLosses(
                                createHighestOncePolicy(BUILDING, CONTENTS),
                                createLoss("CONTENTS", contents),
                                createLoss("BUILDING", building))
                        .payable())
                .hasToString(Math.max(building + contents - 5_000, 0) + ".00");
    }
}
