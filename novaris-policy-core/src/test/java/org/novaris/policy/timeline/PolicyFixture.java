package org.novaris.policy.timeline;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.DeductibleBasis;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.policy.Reinstatement;

/** Applies changes to one timeline. Each change is recorded one second after the previous one. */
final class PolicyFixture {
    static final Instant FIRST_RECORDED_AT = Instant.parse("2026-01-01T00:00:00Z");
    static final Code BUILDING = new Code("BUILDING");

    private Timeline timeline = new Timeline(new PolicyNumber("HO-1"), List.of());

    /** Issues the example policy of docs/rules.md: year 2025, premium 3,650, limit 100,000, deductible 1,000. */
    static PolicyFixture createWithExamplePolicy() {
        var fixture = new PolicyFixture();
        fixture.applyChange(createTerm("2025-01-01", "2026-01-01", "3650"));
        return fixture;
    }

    static PolicyRequest createTerm(String from, String to, String premium) {
        return new PolicyRequest(
                null,
                new Code("HOME"),
                Currency.getInstance("EUR"),
                new BigDecimal(premium),
                new Holder("Anna", null),
                LocalDate.parse(from),
                LocalDate.parse(to),
                DeductibleBasis.PER_COVERAGE,
                List.of(new Coverage(BUILDING, new BigDecimal("100000"), new BigDecimal("1000"), null)));
    }

    static Endorsement createEndorsement(String day, String premium, CoverageChange... coverages) {
        return new Endorsement(
                LocalDate.parse(day), null, premium == null ? null : new BigDecimal(premium), List.of(coverages), null);
    }

    static CoverageChange createLimitChange(int amount) {
        return new CoverageChange(BUILDING, BigDecimal.valueOf(amount), null, null, false);
    }

    static CoverageChange createDeductibleChange(int amount) {
        return new CoverageChange(BUILDING, null, BigDecimal.valueOf(amount), null, false);
    }

    ChangeResult applyChange(ChangeRequest request) {
        return recordChange(request).toResult();
    }

    Proposal recordChange(ChangeRequest request) {
        Proposal proposal = Underwriting.proposeChange(
                timeline, request, "uma", FIRST_RECORDED_AT.plusSeconds(timeline.getVersion()));
        timeline = proposal.after();
        return proposal;
    }

    /** Adds a change in the format that has no {@code termVersion}. */
    PolicyChange addLegacyChange(ChangeType type, String day, String premiumChange, Endorsement endorsement) {
        var change = new PolicyChange(
                timeline.getVersion() + 1,
                type,
                LocalDate.parse(day),
                FIRST_RECORDED_AT.plusSeconds(timeline.getVersion()),
                "uma",
                premiumChange == null ? null : new BigDecimal(premiumChange),
                null,
                null,
                endorsement,
                null,
                false,
                List.of());
        timeline = timeline.withChange(change);
        return change;
    }

    ChangeResult cancelPolicy(String day) {
        return applyChange(new Cancellation(LocalDate.parse(day), null));
    }

    ChangeResult reinstatePolicy(String day) {
        return applyChange(new Reinstatement(LocalDate.parse(day), null));
    }

    Timeline getTimeline() {
        return timeline;
    }

    Policy getPolicy(String day) {
        return timeline.findPolicy(LocalDate.parse(day)).orElseThrow();
    }

    /** Formats the BUILDING coverage on {@code day} as "limit/deductible". */
    String formatBuildingCoverage(String day) {
        return getPolicy(day)
                .findCoverage(BUILDING)
                .map(it -> it.limit() + "/" + it.deductible())
                .orElse("none");
    }
}
