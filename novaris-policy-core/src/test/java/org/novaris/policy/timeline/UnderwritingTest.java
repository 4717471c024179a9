package org.novaris.policy.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.novaris.policy.timeline.PolicyFixture.BUILDING;
import static org.novaris.policy.timeline.PolicyFixture.createDeductibleChange;
import static org.novaris.policy.timeline.PolicyFixture.createEndorsement;
import static org.novaris.policy.timeline.PolicyFixture.createLimitChange;
import static org.novaris.policy.timeline.PolicyFixture.createTerm;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.api.Code;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.Renewal;

class UnderwritingTest {
    private final PolicyFixture fixture = PolicyFixture.createWithExamplePolicy();

    @Test
    void includesEffectiveDateAndExcludesExpirationDate() {
        assertThat(Stream.of("2024-12-31", "2025-01-01", "2025-12-31", "2026-01-01")
                        .map(day -> fixture.getPolicy(day).status()))
                .containsExactly(
                        Policy.Status.NOT_STARTED,
                        Policy.Status.IN_FORCE,
                        Policy.Status.IN_FORCE,
                        Policy.Status.EXPIRED);
    }

    @Test
    void proratesPremiumByActualDaysOfLeapYear() {
        var leapYearFixture = new PolicyFixture();
        leapYearFixture.applyChange(createTerm("2024-01-01", "2025-01-01", "1200"));

        assertThat(leapYearFixture
                        .cancelPolicy(
                                LocalDate.parse("2024-01-01").plusDays(122).toString())
                        .policy()
                        .termPremium())
                .hasToString("400.00");
    }

    @Test
    void appliesOutOfSequenceEndorsementBeforeLaterOne() {
        ChangeResult july = fixture.applyChange(createEndorsement("2025-07-01", "730", createLimitChange(150_000)));
        ChangeResult april = fixture.applyChange(createEndorsement("2025-04-01", "365", createDeductibleChange(500)));

        assertThat(july.premiumChange()).hasToString("368.00");
        assertThat(april.premiumChange()).hasToString("275.00");
        assertThat(april.policy().termPremium()).hasToString("4293.00");
        assertThat(april.notices()).isEmpty();
        assertThat(fixture.formatBuildingCoverage("2025-03-31")).isEqualTo("100000.00/1000.00");
        assertThat(fixture.formatBuildingCoverage("2025-05-01")).isEqualTo("100000.00/500.00");
        assertThat(fixture.formatBuildingCoverage("2025-08-01")).isEqualTo("150000.00/500.00");
    }

    @Test
    void appliesOverlappingEndorsementsByDateAndReportsOverlap() {
        fixture.applyChange(createEndorsement("2025-07-01", null, createLimitChange(150_000)));

        assertThat(fixture.applyChange(createEndorsement("2025-04-01", null, createLimitChange(120_000)))
                        .notices())
                .containsExactly("This overlaps version 2: from 2025-07-01 the BUILDING limit stays 150000.00.");
        assertThat(fixture.formatBuildingCoverage("2025-06-30")).startsWith("120000.00");
        assertThat(fixture.formatBuildingCoverage("2025-07-01")).startsWith("150000.00");
    }

    @Test
    void prefersLaterRecordedEndorsementOfSameDate() {
        fixture.applyChange(createEndorsement("2025-07-01", null, createLimitChange(150_000)));

        assertThat(fixture.applyChange(createEndorsement("2025-07-01", null, createLimitChange(120_000)))
                        .notices())
                .singleElement()
                .asString()
                .contains("replaces");
        assertThat(fixture.formatBuildingCoverage("2025-07-01")).startsWith("120000.00");
    }

    @Test
    void endorsesOneTermAndReportsLaterTermWithOldValue() {
        fixture.applyChange(new Renewal(new BigDecimal("3700"), null));

        assertThat(fixture.applyChange(createEndorsement("2025-07-01", null, createDeductibleChange(500)))
                        .notices())
                .containsExactly(
                        "In the term from 2026-01-01 to 2027-01-01, the BUILDING deductible is still 1000.00.");
        assertThat(fixture.formatBuildingCoverage("2026-02-01")).isEqualTo("100000.00/1000.00");
    }

    @Test
    void chargesNoPremiumForGapBeforeReinstatement() {
        fixture.cancelPolicy("2025-05-01");

        assertThat(fixture.reinstatePolicy("2025-05-16").policy().termPremium()).hasToString("3500.00");
        assertThat(Stream.of("2025-04-30", "2025-05-01", "2025-05-15", "2025-05-16")
                        .map(day -> fixture.getPolicy(day).status()))
                .containsExactly(
                        Policy.Status.IN_FORCE,
                        Policy.Status.CANCELLED,
                        Policy.Status.CANCELLED,
                        Policy.Status.IN_FORCE);
    }

    @Test
    void renewsFromExpirationDateWithCoverOfLastDay() {
        fixture.applyChange(createEndorsement("2025-12-31", "730", createLimitChange(150_000)));

        Policy renewed =
                fixture.applyChange(new Renewal(new BigDecimal("4000"), null)).policy();

        assertThat(List.of(renewed.effectiveDate(), renewed.expirationDate())).hasToString("[2026-01-01, 2027-01-01]");
        assertThat(renewed.termPremium()).hasToString("4000.00");
        assertThat(fixture.formatBuildingCoverage("2026-01-01")).isEqualTo("150000.00/1000.00");
    }

    @Test
    void addsAndRemovesCoverageFromEffectiveDate() {
        var contents = new CoverageChange(new Code("contents"), BigDecimal.TEN, null, null, false);
        fixture.applyChange(createEndorsement("2025-03-01", null, contents));
        fixture.applyChange(
                createEndorsement("2025-06-01", null, new CoverageChange(BUILDING, null, null, null, true)));

        assertThat(Stream.of("2025-02-28", "2025-03-01", "2025-06-01")
                        .map(day -> fixture.getPolicy(day).coverages().stream()
                                .map(Coverage::code)
                                .toList()
                                .toString()))
                .containsExactly("[BUILDING]", "[BUILDING, CONTENTS]", "[CONTENTS]");
    }

    @Test
    void readsPolicyAsKnownAtInstant() {
        fixture.applyChange(createEndorsement("2025-04-01", "365", createDeductibleChange(500)));

        Policy knownPolicy = fixture.getTimeline()
                .filterByRecordedTime(PolicyFixture.FIRST_RECORDED_AT)
                .findPolicy(LocalDate.parse("2025-05-01"))
                .orElseThrow();

        assertThat(knownPolicy.version()).isEqualTo(1);
        assertThat(knownPolicy.termPremium()).hasToString("3650.00");
    }

    @Test
    void acceptsRepeatedTermAndRejectsOverlappingTerm() {
        assertThat(fixture.applyChange(createTerm("2025-01-01", "2026-01-01", "3650.00"))
                        .repeat())
                .isTrue();
        assertThat(fixture.getTimeline().getVersion()).isEqualTo(1);
        assertThatThrownBy(() -> fixture.applyChange(createTerm("2025-12-31", "2026-12-31", "1")))
                .hasMessageContaining("terms cannot overlap");
        assertThat(fixture.applyChange(createTerm("2024-01-01", "2025-01-01", "1"))
                        .policy()
                        .version())
                .isEqualTo(2);
    }

    @Test
    void namesViolatedRuleAndAlternativeInErrorMessage() {
        var unknown = new CoverageChange(new Code("BILDING"), null, BigDecimal.ONE, null, false);

        assertThatThrownBy(() -> fixture.applyChange(createEndorsement("2026-01-01", "1")))
                .hasMessageContaining("must lie in the term from 2025-01-01 to 2026-01-01");
        assertThatThrownBy(() -> fixture.applyChange(createEndorsement("2025-05-01", null)))
                .hasMessageContaining("must name something to change");
        assertThatThrownBy(() -> fixture.applyChange(createEndorsement("2025-05-01", null, unknown)))
                .hasMessageContaining("has [BUILDING]; give a limit to add it");
        assertThatThrownBy(() -> fixture.applyChange(createEndorsement("2025-05-01", "-3651")))
                .hasMessageContaining("below zero");
        assertThatThrownBy(() -> fixture.applyChange(
                        createEndorsement("2025-05-01", null, new CoverageChange(BUILDING, null, null, null, true))))
                .hasMessageContaining("cancel it");
        assertThatThrownBy(() -> fixture.reinstatePolicy("2025-05-01"))
                .hasMessageContaining("is in force on 2025-05-01");
        fixture.cancelPolicy("2025-05-01");
        assertThatThrownBy(() -> fixture.cancelPolicy("2025-06-01")).hasMessageContaining("already cancelled");
        assertThatThrownBy(() -> fixture.applyChange(createEndorsement("2025-06-01", "1")))
                .hasMessageContaining("Reinstate it");
        assertThatThrownBy(() -> fixture.applyChange(new Renewal(BigDecimal.ONE, null)))
                .hasMessageContaining("cannot be renewed");
    }
}
