package org.novaris.claims.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.claims.ClaimTestData.assessLosses;
import static org.novaris.claims.ClaimTestData.createLoss;
import static org.novaris.claims.ClaimTestData.createPolicy;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.novaris.api.Enums;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.Totals;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Policy;

/** Applies random sequences of entries to three claims that share an aggregate limit. */
class LedgerPropertyTest {
    private static final int AGGREGATE = 20_000;
    private static final int PAYABLE = 9_000;
    private static final Policy POLICY = createPolicy(new Coverage(
            LedgerFixture.BUILDING, BigDecimal.valueOf(PAYABLE), BigDecimal.ZERO, BigDecimal.valueOf(AGGREGATE)));

    record Step(int claim, Entry.Type type, Entry.Kind kind, int amount) {}

    @Provide("steps")
    Arbitrary<List<Step>> generateSteps() {
        Arbitrary<Entry.Type> type = Arbitraries.oneOf(
                Arbitraries.of(Enums.getKnownValues(Entry.Type.class)), Arbitraries.just(Entry.Type.PAYMENT));
        return Combinators.combine(
                        Arbitraries.integers().between(0, 2),
                        type,
                        Arbitraries.of(Enums.getKnownValues(Entry.Kind.class)),
                        Arbitraries.integers().between(1, 70))
                .as((claim, entryType, kind, hundreds) -> new Step(claim, entryType, kind, hundreds * 100))
                .list()
                .ofMinSize(30)
                .ofMaxSize(120);
    }

    @Property(seed = "1", tries = 100)
    void matchesEntrySumsAndPostsOnlyPaymentsWithinLimits(@ForAll("steps") List<Step> steps) {
        List<LedgerFixture> claims = List.of(new LedgerFixture(), new LedgerFixture(), new LedgerFixture());
        for (Step step : steps) {
            LedgerFixture fixture = claims.get(step.claim());
            if (step.type() == Entry.Type.VOID) {
                List<StoredEntry> posted = streamPostedEntries(fixture).toList();
                if (!posted.isEmpty()) {
                    fixture.voidEntry(posted.get(step.amount() / 100 % posted.size()));
                }
            } else if (step.type() == Entry.Type.PAYMENT && step.kind() == Entry.Kind.INDEMNITY) {
                attemptPayment(
                        fixture,
                        step.amount(),
                        claims.stream()
                                .mapToInt(LedgerPropertyTest::sumIndemnity)
                                .sum());
            } else {
                fixture.postEntry(step.type(), step.kind(), step.amount());
            }
            Totals totals = fixture.calculateTotals();
            assertThat(totals.paid().intValueExact())
                    .isEqualTo(sumEntries(fixture, entry -> entry.getType() == Entry.Type.PAYMENT));
            assertThat(totals.recovered().intValueExact())
                    .isEqualTo(sumEntries(fixture, entry -> entry.getType() == Entry.Type.RECOVERY));
            assertThat(totals.outstanding().intValueExact())
                    .isEqualTo(calculateOutstanding(fixture, Entry.Kind.INDEMNITY)
                            + calculateOutstanding(fixture, Entry.Kind.EXPENSE));
        }
    }

    private static void attemptPayment(LedgerFixture fixture, int amount, int paidInTerm) {
        var limits = new PaymentLimits(
                POLICY,
                assessLosses(POLICY, createLoss("BUILDING", 50_000)),
                fixture.getLedger(),
                coverage -> BigDecimal.valueOf(paidInTerm));
        int available = Math.min(PAYABLE - sumIndemnity(fixture), AGGREGATE - paidInTerm);
        try {
            limits.checkPayment(fixture.createPayment(amount));
            assertThat(amount).isLessThanOrEqualTo(available);
            fixture.postEntry(fixture.createPayment(amount));
        } catch (Refusal refusal) {
            assertThat(refusal.problem().available().intValueExact())
                    .isEqualTo(available)
                    .isLessThan(amount);
        }
    }

    /** Returns the last posted reserve minus the later payments, and at least zero. */
    private static int calculateOutstanding(LedgerFixture fixture, Entry.Kind kind) {
        int outstanding = 0;
        for (StoredEntry entry : streamPostedEntries(fixture)
                .filter(entry -> entry.getReserveKey().kind() == kind)
                .toList()) {
            if (entry.getType() == Entry.Type.RESERVE) {
                outstanding = entry.getAmount().intValueExact();
            } else if (entry.getType() == Entry.Type.PAYMENT) {
                outstanding -= entry.getAmount().intValueExact();
            }
        }
        return Math.max(outstanding, 0);
    }

    private static int sumIndemnity(LedgerFixture fixture) {
        return sumEntries(fixture, StoredEntry::isIndemnityPayment);
    }

    private static int sumEntries(LedgerFixture fixture, Predicate<StoredEntry> predicate) {
        return streamPostedEntries(fixture)
                .filter(predicate)
                .mapToInt(entry -> entry.getAmount().intValueExact())
                .sum();
    }

    private static Stream<StoredEntry> streamPostedEntries(LedgerFixture fixture) {
        return fixture.entries.stream()
                .filter(entry -> entry.getStatus() == Entry.Status.POSTED && entry.getType() != Entry.Type.VOID);
    }
}
