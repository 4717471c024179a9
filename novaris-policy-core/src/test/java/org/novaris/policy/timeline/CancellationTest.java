package org.novaris.policy.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.novaris.api.policy.Policy.Status.CANCELLED;
import static org.novaris.api.policy.Policy.Status.IN_FORCE;
import static org.novaris.policy.timeline.PolicyFixture.createEndorsement;
import static org.novaris.policy.timeline.PolicyFixture.createLimitChange;
import static org.novaris.policy.timeline.PolicyFixture.createTerm;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.Reinstatement;
import org.novaris.api.policy.Renewal;

class CancellationTest {
    private static final Renewal RENEWAL = new Renewal(new BigDecimal("3700"), null);

    private final PolicyFixture fixture = PolicyFixture.createWithExamplePolicy();

    @Test
    void endsRenewalsWithTheirPremiumUntilAReinstatement() {
        fixture.applyChange(RENEWAL);

        ChangeResult cancelled = fixture.cancelPolicy("2025-04-01");

        assertThat(cancelled.premiumChange()).hasToString("-6450.00");
        assertThat(cancelled.notices())
                .containsExactly(
                        "This also cancels the term from 2026-01-01 to 2027-01-01, and changes its premium by -3700.00 EUR.");
        assertThat(listStatuses("2025-03-31", "2025-04-01", "2026-06-01"))
                .containsExactly(IN_FORCE, CANCELLED, CANCELLED);
        assertThat(fixture.getPolicy("2026-06-01").termPremium()).hasToString("0.00");
        assertThatThrownBy(() -> fixture.applyChange(RENEWAL)).hasMessageContaining("cannot be renewed");

        assertThat(fixture.reinstatePolicy("2025-04-11").premiumChange()).hasToString("6350.00");
        assertThat(listStatuses("2025-04-10", "2025-04-11", "2026-06-01"))
                .containsExactly(CANCELLED, IN_FORCE, IN_FORCE);
    }

    @Test
    void cancelsOneTermWithKeepLaterTerms() {
        fixture.applyChange(RENEWAL);

        ChangeResult cancelled = fixture.applyChange(new Cancellation(LocalDate.parse("2025-04-01"), null, true));

        assertThat(cancelled.premiumChange()).hasToString("-2750.00");
        assertThat(cancelled.notices()).singleElement().asString().startsWith("Cover resumes on 2026-01-01");
        assertThat(listStatuses("2025-12-31", "2026-01-01")).containsExactly(CANCELLED, IN_FORCE);
        assertThatThrownBy(() -> fixture.cancelPolicy("2025-05-01")).hasMessageContaining("resumes on 2026-01-01");
    }

    @Test
    void endsCoverThatAnEarlierReinstatementRestoredAndCanBeUndone() {
        fixture.cancelPolicy("2025-06-01");
        fixture.reinstatePolicy("2025-07-01");

        assertThat(fixture.cancelPolicy("2025-04-01").notices())
                .containsExactly("This also ends the cover that was reinstated from 2025-07-01.");
        assertThat(fixture.getPolicy("2025-08-01").status()).isEqualTo(CANCELLED);
        assertThat(fixture.getPolicy("2025-08-01").termPremium()).hasToString("900.00");

        assertThat(fixture.reinstatePolicy("2025-04-01").notices())
                .containsExactly("Another cancellation still applies: there is no cover from 2025-06-01.");
        assertThat(listStatuses("2025-05-31", "2025-06-01", "2025-07-01"))
                .containsExactly(IN_FORCE, CANCELLED, IN_FORCE);
    }

    @Test
    void doesNotReinstateSeparatelyCancelledRenewal() {
        fixture.applyChange(RENEWAL);
        fixture.cancelPolicy("2026-01-01");
        fixture.cancelPolicy("2025-04-01");
        fixture.reinstatePolicy("2025-05-01");

        assertThat(listStatuses("2025-12-31", "2026-01-01")).containsExactly(IN_FORCE, CANCELLED);
    }

    @Test
    void reinstatesRenewalFromDateWithinIt() {
        fixture.applyChange(RENEWAL);
        fixture.cancelPolicy("2025-04-01");
        fixture.reinstatePolicy("2026-03-01");

        assertThat(listStatuses("2025-12-31", "2026-02-28", "2026-03-01"))
                .containsExactly(CANCELLED, CANCELLED, IN_FORCE);
    }

    @Test
    void issuesIndependentTermOnCancelledDays() {
        fixture.applyChange(createEndorsement("2025-07-01", "730", createLimitChange(150_000)));
        fixture.cancelPolicy("2025-04-01");

        assertThatThrownBy(() -> fixture.applyChange(createTerm("2025-03-31", "2026-04-01", "2000")))
                .hasMessageContaining("cannot overlap");
        fixture.applyChange(createTerm("2025-04-01", "2026-04-01", "2000"));

        assertThat(fixture.getPolicy("2025-03-31").termPremium()).hasToString("900.00");
        assertThat(fixture.getPolicy("2025-08-01").termPremium()).hasToString("2000.00");
        assertThat(fixture.formatBuildingCoverage("2025-08-01")).isEqualTo("100000.00/1000.00");
        assertThat(fixture.getTimeline().listPeriods())
                .extracting(Policy::status)
                .containsOnly(IN_FORCE);
    }

    @Test
    void rejectsAReinstatementThatWouldOverlapUntilTheNewTermIsCancelled() {
        fixture.cancelPolicy("2025-04-01");
        fixture.applyChange(createTerm("2025-05-01", "2026-05-01", "2000"));

        assertThatThrownBy(() -> fixture.reinstatePolicy("2025-04-01"))
                .hasMessageContaining("would overlap on 2025-05-01");
        fixture.cancelPolicy("2025-05-01");
        assertThatThrownBy(() -> fixture.applyChange(new Reinstatement(LocalDate.parse("2025-05-01"), null, 2)))
                .hasMessageContaining("must be one of [1, 3]");

        Policy reinstated = fixture.applyChange(new Reinstatement(LocalDate.parse("2025-05-01"), null, 1))
                .policy();
        assertThat(reinstated.effectiveDate()).hasToString("2025-01-01");
        assertThat(reinstated.termPremium()).hasToString("3350.00");
    }

    @Test
    void prefersExpiredRewriteToCancelledTerm() {
        fixture.applyChange(RENEWAL);
        fixture.cancelPolicy("2025-04-01");
        fixture.applyChange(createTerm("2025-05-01", "2025-10-01", "2000"));

        assertThat(fixture.getPolicy("2025-04-15").status()).isEqualTo(CANCELLED);
        for (String day : List.of("2025-10-01", "2026-06-01", "2030-01-01")) {
            assertThat(fixture.getPolicy(day).effectiveDate()).hasToString("2025-05-01");
            assertThat(fixture.getPolicy(day).status()).isEqualTo(Policy.Status.EXPIRED);
        }
        assertThat(fixture.reinstatePolicy("2025-10-01").policy().effectiveDate())
                .hasToString("2025-01-01");
        assertThat(listStatuses("2025-10-01", "2026-06-01")).containsOnly(IN_FORCE);
    }

    @Test
    void renewsRewriteToExpirationDateOfCancelledRenewal() {
        var renewal = new Renewal(new BigDecimal("3650"), LocalDate.parse("2027-01-01"));
        fixture.applyChange(renewal);
        fixture.cancelPolicy("2025-04-01");
        fixture.applyChange(createTerm("2025-04-01", "2026-01-01", "2000"));
        fixture.applyChange(
                PolicyFixture.createEndorsement("2025-04-01", null, PolicyFixture.createLimitChange(200_000)));

        assertThat(fixture.applyChange(renewal).repeat()).isFalse();

        assertThat(fixture.getPolicy("2026-06-01").status()).isEqualTo(IN_FORCE);
        assertThat(fixture.applyChange(renewal).repeat()).isTrue();
    }

    @Test
    void reinstatesRewriteThatAnEarlierDatedCancellationEnded() {
        fixture.cancelPolicy("2025-04-01");
        fixture.applyChange(createTerm("2025-04-01", "2026-01-01", "2000"));
        fixture.cancelPolicy("2025-03-01");

        assertThat(fixture.reinstatePolicy("2025-05-01").policy().effectiveDate())
                .hasToString("2025-04-01");
    }

    @Test
    void restoresNoCoverWhenCancelledTermIsRepeated() {
        fixture.cancelPolicy("2025-01-01");

        ChangeResult repeated = fixture.applyChange(createTerm("2025-01-01", "2026-01-01", "3650"));

        assertThat(repeated.repeat()).isTrue();
        assertThat(repeated.notices()).singleElement().asString().contains("Reinstate it");
        assertThat(fixture.applyChange(createTerm("2025-01-01", "2026-01-01", "3000"))
                        .policy()
                        .status())
                .isEqualTo(IN_FORCE);
    }

    @Test
    void appliesLegacyRulesToCancellationWithoutTermVersion() {
        fixture.applyChange(RENEWAL);
        fixture.addLegacyChange(ChangeType.CANCELLED, "2025-06-01", null, null);
        fixture.addLegacyChange(ChangeType.REINSTATED, "2025-07-01", null, null);
        fixture.addLegacyChange(ChangeType.CANCELLED, "2025-04-01", null, null);
        fixture.addLegacyChange(ChangeType.CANCELLED, "2025-10-01", null, null);
        fixture.applyChange(createTerm("2025-04-01", "2025-05-01", "1"));

        assertThat(listStatuses("2025-04-15", "2025-05-01", "2025-07-01", "2025-10-01", "2026-01-01"))
                .containsExactly(IN_FORCE, CANCELLED, IN_FORCE, CANCELLED, IN_FORCE);
    }

    @Test
    void calculatesReportedAndExactStepsOfOutOfSequenceChange() {
        fixture.applyChange(createEndorsement("2025-07-01", "730"));
        Timeline before = fixture.getTimeline();
        var cancellation = fixture.addLegacyChange(ChangeType.CANCELLED, "2025-04-01", "-3118", null);

        List<PremiumStep> reported = LegacyPremiums.calculateReportedSteps(before, fixture.getTimeline(), cancellation);
        List<PremiumStep> exact =
                PremiumStep.subtractAll(fixture.getTimeline().listPremiumSteps(), before.listPremiumSteps());

        assertThat(reported)
                .map(CancellationTest::formatStep)
                .containsExactly("2025-04-01 -3118.00 -3650.00", "2025-07-01 0.00 -730.00");
        assertThat(exact)
                .map(CancellationTest::formatStep)
                .containsExactly("2025-04-01 -2750.00 -3650.00", "2025-07-01 -368.00 -730.00");
    }

    private static String formatStep(PremiumStep step) {
        return step.effectiveDate() + " " + step.amount().amount() + " "
                + step.rateChange().amount();
    }

    private List<Policy.Status> listStatuses(String... days) {
        return Stream.of(days).map(day -> fixture.getPolicy(day).status()).toList();
    }
}
