package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.harness.User.ADJUSTER;
import static org.novaris.harness.User.SUPERVISOR;

import java.time.YearMonth;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiResponse;

/** Balances are written as paid, outstanding and recovered. */
class LedgerDatesIT {
    private final ClaimFixture claim =
            new CustomerFixture().issueDefaultPolicy().submitClaim("2025-05-20", "2025-05-21", 90_000);

    private String getMonthEnd(String month) {
        return claim.getMonthEnd(YearMonth.parse(month), "");
    }

    @Test
    void appliesLaterPaymentToBackDatedReserve() {
        claim.postEntry("RESERVE", 10_000, "2025-10-05");
        claim.postEntry("PAYMENT", 3_000, "2026-01-04");

        assertThat(claim.postEntry("RESERVE", 20_000, "2025-12-31").getTextAt("/totals/outstanding"))
                .isEqualTo("17000.00");
        assertThat(getMonthEnd("2025-11")).isEqualTo("0.00 10000.00 0.00");
        assertThat(getMonthEnd("2025-12")).isEqualTo("0.00 20000.00 0.00");
        assertThat(getMonthEnd("2026-01")).isEqualTo("3000.00 17000.00 0.00");
    }

    @Test
    void lowersReserveOnDateOfBackDatedPayment() {
        claim.postEntry("RESERVE", 5_000, "2025-10-05");
        claim.postEntry("PAYMENT", 1_000, "2026-01-10");
        claim.postEntry("PAYMENT", 2_000, "2025-12-10");

        assertThat(getMonthEnd("2025-12")).isEqualTo("2000.00 3000.00 0.00");
    }

    @Test
    void datesVoidLikeItsEntryAndRepeatsEarlierReport() {
        ApiResponse payment = claim.postEntry("PAYMENT", 5_000, "2025-10-05");
        String knownAt = claim.server()
                .createClient(SUPERVISOR)
                .get("/api/reports/bordereau?month=2025-10&limit=1")
                .expectStatus(200)
                .getTextAt("/knownAt");

        assertThat(claim.postDecision(ADJUSTER, payment, "void")
                        .expectStatus(201)
                        .getTextAt("/date"))
                .isEqualTo("2025-10-05");
        assertThat(getMonthEnd("2025-10")).isEqualTo("0.00 0.00 0.00");
        assertThat(claim.getMonthEnd(YearMonth.of(2025, 10), "&knownAt=" + knownAt))
                .isEqualTo("5000.00 0.00 0.00");
    }

    @Test
    void leavesNothingOutstandingWhenPaymentIsVoidedAfterReopening() {
        claim.postEntry("RESERVE", 5_000, "2025-10-01");
        ApiResponse payment = claim.postEntry("PAYMENT", 5_000, "2025-10-05");
        claim.closeAs("SETTLED").expectStatus(201);
        claim.reopenClaim();

        assertThat(claim.postDecision(ADJUSTER, payment, "void")
                        .expectStatus(201)
                        .getTextAt("/totals/outstanding"))
                .isEqualTo("0.00");
        assertThat(getMonthEnd("2025-10")).isEqualTo("0.00 5000.00 0.00");
        assertThat(getMonthEnd("2999-01")).isEqualTo("0.00 0.00 0.00");
        assertThat(claim.postTransaction(ADJUSTER, "RESERVE", "INDEMNITY", 800).getTextAt("/totals/outstanding"))
                .isEqualTo("800.00");
    }

    @Test
    void restoresReserveWhenItsReleaseIsVoided() {
        claim.postEntry("RESERVE", 5_000, "2025-10-01");
        claim.closeAs("WITHDRAWN").expectStatus(201);
        claim.reopenClaim();
        String releaseId = claim.listItems("transactions").getLast().path("id").asString();

        assertThat(claim.postStep("transactions/" + releaseId + "/void", "{\"reason\": \"Closed by mistake\"}")
                        .expectStatus(201)
                        .getTextAt("/totals/outstanding"))
                .isEqualTo("5000.00");
        assertThat(getMonthEnd("2999-01")).isEqualTo("0.00 5000.00 0.00");
    }

    @Test
    void countsApprovedPaymentOnItsOwnDate() {
        claim.postEntry("RESERVE", 50_000, "2025-10-01");
        ApiResponse payment = claim.postEntry("PAYMENT", 30_000, "2025-10-15");
        claim.postEntry("RESERVE", 8_000, "2025-11-20");
        assertThat(getMonthEnd("2025-10")).isEqualTo("0.00 50000.00 0.00");

        assertThat(claim.postDecision(SUPERVISOR, payment, "approval")
                        .expectStatus(201)
                        .getTextAt("/totals/outstanding"))
                .isEqualTo("8000.00");
        assertThat(getMonthEnd("2025-10")).isEqualTo("30000.00 20000.00 0.00");
        assertThat(getMonthEnd("2025-11")).isEqualTo("30000.00 8000.00 0.00");
    }
}
