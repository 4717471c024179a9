package org.novaris.claims.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.api.claim.Entry.Kind.EXPENSE;
import static org.novaris.api.claim.Entry.Kind.INDEMNITY;
import static org.novaris.api.claim.Entry.Type.PAYMENT;
import static org.novaris.api.claim.Entry.Type.RESERVE;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Balances are listed as paid, outstanding and recovered. */
class LedgerDatesTest {
    private final LedgerFixture fixture = new LedgerFixture();

    private List<Integer> getBalance(String day) {
        return fixture.sumMovements(LocalDate.parse(day));
    }

    @Test
    void appliesLaterPaymentToBackDatedReserve() {
        fixture.postEntry(RESERVE, 10_000, "2025-10-05");
        fixture.postEntry(PAYMENT, 3_000, "2026-01-04");
        fixture.postEntry(RESERVE, 20_000, "2025-12-31");

        assertThat(getBalance("2025-12-31")).containsExactly(0, 20_000, 0);
        assertThat(getBalance("2026-01-04")).containsExactly(3_000, 17_000, 0);
        assertThat(fixture.calculateTotals().outstanding()).hasToString("17000.00");
    }

    @Test
    void lowersReserveOnDateOfBackDatedPayment() {
        fixture.postEntry(RESERVE, 5_000, "2025-10-05");
        fixture.postEntry(PAYMENT, 1_000, "2026-01-10");
        fixture.postEntry(PAYMENT, 2_000, "2025-12-10");

        assertThat(getBalance("2025-12-31")).containsExactly(2_000, 3_000, 0);
    }

    /** Each reserve is dated before every payment, the worst case for an implementation that replays the ledger. */
    @Test
    void postsAndTotalsFiftyThousandBackDatedEntries() {
        LocalDate firstDay = LocalDate.parse("1900-01-01");
        for (int index = 0; index < 25_000; index++) {
            fixture.postEntry(fixture.createEntry(PAYMENT, INDEMNITY, 1, firstDay.plusDays(50_000 - index)));
        }
        for (int index = 0; index < 25_000; index++) {
            fixture.postEntry(fixture.createEntry(RESERVE, INDEMNITY, 30_000 + index, firstDay.plusDays(index)));
            assertThat(fixture.calculateTotals().outstanding().intValueExact()).isEqualTo(5_000 + index);
        }

        assertThat(fixture.sumMovements(firstDay.plusDays(26_000))).containsExactly(1_000, 53_999, 0);
    }

    @Test
    void preservesDateOfStoredVoid() {
        fixture.postEntry(RESERVE, 8_000, "2025-10-01");
        fixture.voidEntry(fixture.postEntry(PAYMENT, 5_000, "2025-10-05"), LocalDate.parse("2026-01-10"));

        assertThat(getBalance("2026-01-09")).containsExactly(5_000, 3_000, 0);
        assertThat(getBalance("2026-01-10")).containsExactly(0, 8_000, 0);
    }

    @Test
    void ignoresSecondVoidOfOneEntry() {
        StoredEntry payment = fixture.postEntry(PAYMENT, 5_000, "2025-10-05");
        fixture.voidEntry(payment);
        fixture.voidEntry(payment);

        assertThat(fixture.reloadLedger().calculateTotals(null).paid()).isZero();
        assertThat(getBalance("2025-12-31")).containsExactly(0, 0, 0);
    }

    @Test
    void releasesReserveThatVoidRestoresBeforeClosure() {
        fixture.postEntry(RESERVE, 5_000, "2025-10-01");
        StoredEntry payment = fixture.postEntry(PAYMENT, 5_000, "2025-10-05");
        fixture.closeAndReopen(LocalDate.parse("2025-11-01"));
        fixture.voidEntry(payment);

        assertThat(getBalance("2025-10-31")).containsExactly(0, 5_000, 0);
        assertThat(getBalance("2025-11-01")).containsExactly(0, 0, 0);
        assertThat(fixture.calculateTotals().outstanding()).isZero();
    }

    @Test
    void releasesBackDatedReserveButRetainsReserveSetAfterReopening() {
        fixture.closeAndReopen(LocalDate.parse("2025-11-01"));
        fixture.postEntry(fixture.createEntry(RESERVE, EXPENSE, 700, LocalDate.parse("2025-10-31")));
        fixture.postEntry(RESERVE, 4_000, "2025-11-01");

        assertThat(getBalance("2025-10-31")).containsExactly(0, 700, 0);
        assertThat(getBalance("2025-11-01")).containsExactly(0, 4_000, 0);
    }

    @Test
    void releasesReserveDatedAfterClosureOnItsOwnDate() {
        fixture.postEntry(RESERVE, 4_000, "2025-11-02");
        fixture.closeAndReopen(LocalDate.parse("2025-11-01"));

        assertThat(getBalance("2025-11-02")).containsExactly(0, 0, 0);
    }

    @Test
    void restoresReserveWhenItsReleaseIsVoided() {
        fixture.postEntry(RESERVE, 4_000, "2025-10-01");
        StoredEntry release = fixture.createEntry(RESERVE, INDEMNITY, 0, LocalDate.parse("2025-11-01"));
        release.markAsClosureRelease();
        fixture.postEntry(release);
        fixture.closeAndReopen(LocalDate.parse("2025-11-01"));
        fixture.voidEntry(release);
        assertThat(getBalance("2025-11-01")).containsExactly(0, 4_000, 0);

        fixture.closeAndReopen(LocalDate.parse("2025-12-01"));
        assertThat(getBalance("2025-12-01")).containsExactly(0, 0, 0);
    }
}
