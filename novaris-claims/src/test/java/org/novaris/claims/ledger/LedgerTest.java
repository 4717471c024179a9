package org.novaris.claims.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.novaris.api.claim.Entry.Kind.EXPENSE;
import static org.novaris.api.claim.Entry.Kind.INDEMNITY;
import static org.novaris.api.claim.Entry.Type.PAYMENT;
import static org.novaris.api.claim.Entry.Type.RECOVERY;
import static org.novaris.api.claim.Entry.Type.RESERVE;
import static org.novaris.claims.ClaimTestData.EUR;
import static org.novaris.claims.ClaimTestData.assessLosses;
import static org.novaris.claims.ClaimTestData.createLoss;
import static org.novaris.claims.ClaimTestData.createPolicy;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Assessment;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Policy;
import org.novaris.claims.ClaimTestData;
import org.novaris.claims.assessment.Assessor;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;

class LedgerTest {
    private static final Policy POLICY = createPolicy(new Coverage(
            LedgerFixture.BUILDING, BigDecimal.valueOf(500_000), BigDecimal.ZERO, BigDecimal.valueOf(600_000)));
    private static final PaymentAuthority AUTHORITY = PaymentAuthority.parse(List.of("EUR=25000"));
    private static final Caller ADJUSTER = new Caller("adam", Set.of(Role.ADJUSTER), null);
    private static final Caller SUPERVISOR = new Caller("sue", Set.of(Role.SUPERVISOR), null);

    private final LedgerFixture fixture = new LedgerFixture();

    private PaymentLimits createLimits(long loss, long paidInTerm) {
        return new PaymentLimits(
                POLICY,
                assessLosses(POLICY, createLoss("BUILDING", loss)),
                fixture.getLedger(),
                coverage -> BigDecimal.valueOf(paidInTerm));
    }

    private static BigDecimal getAvailableAmount(PaymentLimits limits, StoredEntry payment) {
        return catchThrowableOfType(Refusal.class, () -> limits.checkPayment(payment))
                .problem()
                .available();
    }

    @Test
    void subtractsPaymentFromItsReserveAndRecoveryFromNetIncurred() {
        fixture.postEntry(RESERVE, INDEMNITY, 12_000);
        fixture.postEntry(RESERVE, EXPENSE, 1_500);
        fixture.postEntry(PAYMENT, INDEMNITY, 5_000);
        fixture.postEntry(PAYMENT, EXPENSE, 1_700);
        fixture.postEntry(RECOVERY, INDEMNITY, 3_000);

        assertThat(fixture.calculateTotals())
                .hasToString(
                        "Totals[paid=6700.00, outstanding=7000.00, recovered=3000.00, incurred=13700.00, netIncurred=10700.00]");
    }

    @Test
    void restoresReserveWhenPaymentIsVoided() {
        fixture.postEntry(RESERVE, INDEMNITY, 12_000);
        fixture.voidEntry(fixture.postEntry(PAYMENT, INDEMNITY, 5_000));

        assertThat(fixture.calculateTotals().paid()).isZero();
        assertThat(fixture.calculateTotals().outstanding()).hasToString("12000.00");
    }

    @Test
    void retainsReserveSetAfterVoidedPayment() {
        fixture.postEntry(RESERVE, INDEMNITY, 12_000);
        StoredEntry voidedPayment = fixture.postEntry(PAYMENT, INDEMNITY, 5_000);
        fixture.postEntry(RESERVE, INDEMNITY, 9_000);
        fixture.voidEntry(voidedPayment);

        assertThat(fixture.calculateTotals().outstanding()).hasToString("9000.00");
    }

    @Test
    void limitsIndemnityToPayableUnlessExGratia() {
        fixture.postEntry(fixture.createPayment(5_000));

        assertThatCode(() -> createLimits(7_000, 5_000).checkPayment(fixture.createPayment(2_000)))
                .doesNotThrowAnyException();
        assertThat(getAvailableAmount(createLimits(7_000, 5_000), fixture.createPayment(2_001)))
                .hasToString("2000.00");
        assertThatCode(() ->
                        createLimits(7_000, 5_000).checkPayment(fixture.createEntry(PAYMENT, INDEMNITY, 9_000, true)))
                .doesNotThrowAnyException();
    }

    @Test
    void appliesAggregateLimitToExGratiaIndemnityButNotExpenses() {
        assertThat(getAvailableAmount(createLimits(500_000, 500_000), fixture.createPayment(500_000)))
                .hasToString("100000.00");
        assertThat(getAvailableAmount(
                        createLimits(1_000, 500_000), fixture.createEntry(PAYMENT, INDEMNITY, 100_001, true)))
                .hasToString("100000.00");
        assertThatCode(() ->
                        createLimits(1_000, 600_000).checkPayment(fixture.createEntry(PAYMENT, EXPENSE, 9_000, false)))
                .doesNotThrowAnyException();
    }

    @Test
    void rejectsPaymentOnClaimInDifferentCurrency() {
        Assessment dollars =
                Assessor.assessLosses(POLICY, ClaimTestData.LOSS_DATE, Currency.getInstance("USD"), List.of());
        var limits = new PaymentLimits(POLICY, dollars, fixture.getLedger(), coverage -> BigDecimal.ZERO);

        assertThatThrownBy(() -> limits.checkPayment(fixture.createEntry(PAYMENT, EXPENSE, 1, false)))
                .hasMessageContaining("takes no payment");
    }

    @Test
    void comparesAuthorityWithPostedAndPendingPayments() {
        fixture.postEntry(fixture.createPayment(10_000));
        fixture.addPendingPayment(fixture.createPayment(10_000));

        assertThat(AUTHORITY.isApprovalRequired(ADJUSTER, fixture.createPayment(5_000), fixture.getLedger(), EUR))
                .isFalse();
        assertThat(AUTHORITY.isApprovalRequired(ADJUSTER, fixture.createPayment(5_001), fixture.getLedger(), EUR))
                .isTrue();
        assertThat(AUTHORITY.isApprovalRequired(SUPERVISOR, fixture.createPayment(900_000), fixture.getLedger(), EUR))
                .isFalse();
    }

    @Test
    void requiresApprovalForUnlistedCurrencyAndExGratia() {
        assertThat(AUTHORITY.isApprovalRequired(
                        ADJUSTER, fixture.createPayment(1), fixture.getLedger(), Currency.getInstance("JPY")))
                .isTrue();
        assertThat(AUTHORITY.isApprovalRequired(
                        SUPERVISOR, fixture.createEntry(PAYMENT, INDEMNITY, 1, true), fixture.getLedger(), EUR))
                .isTrue();
    }
}
