package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.policy.timeline.PolicyFixture.BUILDING;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;

/** Compares the timeline with a reference model that iterates over the days of the year. */
class AnyOrderPropertyTest {
    private static final LocalDate FIRST_DAY = LocalDate.parse("2025-01-01");
    private static final int DAYS = 365;

    /** A null {@code limit} or {@code deductible} leaves that field unchanged. */
    record Change(int day, Integer limit, Integer deductible, int premiumCents) {
        Endorsement toEndorsement() {
            var coverage = new CoverageChange(BUILDING, toDecimal(limit), toDecimal(deductible), null, false);
            return new Endorsement(
                    FIRST_DAY.plusDays(day),
                    null,
                    BigDecimal.valueOf(premiumCents, 2),
                    limit == null && deductible == null ? List.of() : List.of(coverage),
                    null);
        }

        private static BigDecimal toDecimal(Integer amount) {
            return amount == null ? null : BigDecimal.valueOf(amount);
        }
    }

    @Provide
    Arbitrary<List<Change>> generateChanges() {
        Arbitrary<Integer> amount = Arbitraries.integers().between(0, 500_000).injectNull(0.4);
        return Combinators.combine(
                        Arbitraries.integers().between(0, DAYS - 1),
                        amount,
                        amount,
                        Arbitraries.integers().between(-30_000, 90_000))
                .as(Change::new)
                .list()
                .uniqueElements(Change::day)
                .ofMaxSize(12);
    }

    @Property(seed = "1", tries = 200)
    void matchesModelForAnyOrderOfEndorsements(
            @ForAll("generateChanges") List<Change> changes, @ForAll long shuffleSeed, @ForAll boolean withGap) {
        var fixture = PolicyFixture.createWithExamplePolicy();
        List<Runnable> steps = new ArrayList<>();
        List<BigDecimal> billed = new ArrayList<>(List.of(new BigDecimal("3650.00")));
        changes.forEach(change -> steps.add(
                () -> billed.add(fixture.applyChange(change.toEndorsement()).premiumChange())));
        if (withGap) {
            steps.add(() -> billed.addAll(List.of(
                    fixture.cancelPolicy("2025-04-11").premiumChange(),
                    fixture.reinstatePolicy("2025-05-31").premiumChange())));
        }
        Collections.shuffle(steps, new Random(shuffleSeed));
        steps.forEach(Runnable::run);

        int limit = 100_000;
        int deductible = 1000;
        long premiumCents = 365_000;
        long centDays = 0;
        for (int day = 0; day < DAYS; day++) {
            for (Change change : changes) {
                if (change.day() == day) {
                    limit = requireNonNullElse(change.limit(), limit);
                    deductible = requireNonNullElse(change.deductible(), deductible);
                    premiumCents += change.premiumCents();
                }
            }
            centDays += withGap && day >= 100 && day < 150 ? 0 : premiumCents;
            assertThat(fixture.formatBuildingCoverage(FIRST_DAY.plusDays(day).toString()))
                    .isEqualTo(limit + ".00/" + deductible + ".00");
        }
        BigDecimal premium = BigDecimal.valueOf((2 * centDays + DAYS) / (2 * DAYS), 2);
        assertThat(fixture.getPolicy("2025-01-01").termPremium()).isEqualTo(premium);
        assertThat(billed.stream().reduce(BigDecimal.ZERO, BigDecimal::add)).isEqualTo(premium);
    }
}
