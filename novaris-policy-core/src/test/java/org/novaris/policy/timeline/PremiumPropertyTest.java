package org.novaris.policy.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.novaris.api.Money;
import org.novaris.api.Refusal;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.Reinstatement;

/** Compares the premium steps that are stored for reports with {@link PremiumModel}. */
class PremiumPropertyTest {
    private static final LocalDate FIRST_DAY = LocalDate.parse("2025-01-01");
    private static final int DAY_COUNT = 90;

    @Property(seed = "14", tries = 300, shrinking = ShrinkingMode.OFF)
    void matchesModelForAnySequenceOfChanges(@ForAll long seed) {
        var random = new Random(seed);
        var fixture = new Fixture();
        for (int index = 0; index < 16; index++) {
            // Multiples of three make equal dates frequent.
            int day = 3 * random.nextInt(DAY_COUNT / 3);
            switch (random.nextInt(4)) {
                case 0 -> fixture.issueTerm(day, day + 1 + random.nextInt(30), 100 * random.nextInt(5000) + index);
                case 1 -> fixture.endorseTerm(day, random.nextInt(90_000));
                case 2 -> fixture.cancelCover(day, random.nextBoolean());
                default -> fixture.reinstateCover(day);
            }
        }
        fixture.assertMatchesModel();
    }

    @Property(seed = "15", tries = 100, shrinking = ShrinkingMode.OFF)
    void calculatesSameDailyPremiumForAnyOrderOfEntry(@ForAll long seed) {
        var random = new Random(seed);
        List<Consumer<Fixture>> operations = new ArrayList<>();
        for (int index = 0; index < 6; index++) {
            int day = random.nextInt(DAY_COUNT);
            int cents = random.nextInt(90_000) - 15_000;
            operations.add(fixture -> fixture.endorseTerm(day, cents));
        }
        for (int termStart = 0; termStart < DAY_COUNT; termStart += 30) {
            int from = termStart + random.nextInt(15);
            int until = from + random.nextInt(15);
            operations.add(fixture -> {
                fixture.cancelCover(from, false);
                fixture.reinstateCover(until);
            });
        }
        var first = new Fixture();
        operations.forEach(operation -> operation.accept(first));
        Collections.shuffle(operations, random);
        var second = new Fixture();
        operations.forEach(operation -> operation.accept(second));

        second.assertMatchesModel();
        assertThat(PremiumStep.subtractAll(second.storedSteps, first.storedSteps))
                .isEmpty();
    }

    /** Applies each operation to the timeline and to the model, starting with three consecutive terms. */
    private static final class Fixture {
        private final PolicyFixture policyFixture = new PolicyFixture();
        private final PremiumModel model = new PremiumModel();
        private final List<PremiumStep> storedSteps = new ArrayList<>();
        private BigDecimal billed = BigDecimal.ZERO;

        Fixture() {
            for (int start = 0; start < DAY_COUNT; start += 30) {
                issueTerm(start, start + 30, 365_099);
            }
        }

        void issueTerm(int start, int end, int cents) {
            applyChange(
                    model.issueTerm(start, end, cents),
                    PolicyFixture.createTerm(
                            toDate(start).toString(),
                            toDate(end).toString(),
                            toAmount(cents).toString()));
        }

        void endorseTerm(int day, int cents) {
            applyChange(
                    model.endorseTerm(day, cents),
                    PolicyFixture.createEndorsement(
                            toDate(day).toString(), toAmount(cents).toString()));
        }

        void cancelCover(int day, boolean keepLaterTerms) {
            applyChange(model.cancelCover(day, keepLaterTerms), new Cancellation(toDate(day), null, keepLaterTerms));
        }

        void reinstateCover(int day) {
            applyChange(model.reinstateCover(day), new Reinstatement(toDate(day), null));
        }

        private void applyChange(boolean isAllowed, ChangeRequest request) {
            if (isAllowed) {
                Proposal proposal = policyFixture.recordChange(request);
                storedSteps.addAll(proposal.calculatePremiumSteps());
                billed = billed.add(proposal.change().premiumChange());
            } else {
                assertThatThrownBy(() -> policyFixture.applyChange(request)).isInstanceOf(Refusal.class);
            }
        }

        void assertMatchesModel() {
            for (int day = 0; day < DAY_COUNT + 30; day++) {
                int asOf = day;
                assertThat(policyFixture.getPolicy(toDate(day).toString()).status() == Policy.Status.IN_FORCE)
                        .as("in force on day %d", day)
                        .isEqualTo(model.isInForce(day));
                assertThat(sumSteps(day, PremiumStep::amount))
                        .as("written as of day %d", day)
                        .isEqualByComparingTo(toAmount(model.terms.stream()
                                .mapToLong(term -> term.calculateWrittenCents(asOf))
                                .sum()));
                assertThat(sumSteps(
                                day,
                                step -> step.rateChange().times(step.termEnd().isAfter(toDate(asOf)) ? 1 : 0)))
                        .as("full-term premium in force on day %d", day)
                        .isEqualByComparingTo(toAmount(model.terms.stream()
                                .mapToLong(term -> term.getRate(asOf))
                                .sum()));
            }
            assertThat(billed).isEqualByComparingTo(sumSteps(DAY_COUNT + 30, PremiumStep::amount));
            assertThat(storedSteps.stream().mapToInt(PremiumStep::termCount).sum())
                    .isEqualTo(model.terms.size());
        }

        private BigDecimal sumSteps(int asOf, Function<PremiumStep, Money> value) {
            return storedSteps.stream()
                    .filter(step -> !step.effectiveDate().isAfter(toDate(asOf)))
                    .map(step -> value.apply(step).amount())
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
        }
    }

    private static LocalDate toDate(int day) {
        return FIRST_DAY.plusDays(day);
    }

    private static BigDecimal toAmount(long cents) {
        return BigDecimal.valueOf(cents, 2);
    }
}
