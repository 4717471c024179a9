package org.novaris.policy.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.novaris.policy.timeline.PolicyFixture.createTerm;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.api.policy.Renewal;

class RenewalTest {
    private final PolicyFixture fixture = new PolicyFixture();

    @ParameterizedTest
    @CsvSource({
        "2020-02-29, 2021-02-28, 2022-02-28 2023-02-28 2024-02-29",
        "2024-08-31, 2025-02-28, 2025-08-31 2026-02-28",
        "2022-12-29, 2023-01-29, 2023-02-28 2023-03-29 2023-04-29",
        "2023-07-01, 2024-06-30, 2025-06-30",
        "2025-01-31, 2025-02-28, 2025-03-31 2025-04-30 2025-05-31",
        // 30 days each. The fourth term happens to span one month.
        "2025-01-02, 2025-02-01, 2025-03-03 2025-04-02 2025-05-02 2025-06-01"
    })
    void renewsByWholeMonthsFromTheFirstStartOrElseByDays(String start, String end, String expectedEnds) {
        fixture.applyChange(createTerm(start, end, "1"));

        for (String expectedEnd : expectedEnds.split(" ", -1)) {
            assertThat(renewTerm(null)).hasToString(expectedEnd);
        }
    }

    @Test
    void derivesRenewalLengthFromExplicitExpirationDate() {
        fixture.applyChange(createTerm("2024-08-31", "2025-02-28", "1"));

        renewTerm("2025-05-31");
        assertThat(renewTerm(null)).hasToString("2025-08-31");
        renewTerm("2025-09-10");
        assertThat(renewTerm(null)).hasToString("2025-09-20");
        renewTerm("2026-09-20");
        assertThat(renewTerm(null)).hasToString("2027-09-20");
    }

    @Test
    void addsNoTermForRepeatedRenewalWithExpirationDate() {
        fixture.applyChange(createTerm("2025-01-01", "2026-01-01", "1"));
        var end = LocalDate.parse("2027-01-01");
        fixture.applyChange(new Renewal(BigDecimal.TEN, end));

        assertThat(fixture.applyChange(new Renewal(new BigDecimal("10.0"), end)).repeat())
                .isTrue();
        assertThatThrownBy(() -> fixture.applyChange(new Renewal(BigDecimal.ONE, end)))
                .hasMessageContaining("must be after");
        assertThat(fixture.getTimeline().getVersion()).isEqualTo(2);
    }

    @Test
    void renewsARewrittenTermAndNotTheCancelledOneThatEndsLater() {
        fixture.applyChange(createTerm("2025-01-01", "2026-01-01", "1"));
        fixture.cancelPolicy("2025-04-01");
        fixture.applyChange(createTerm("2025-04-01", "2025-10-01", "1"));

        assertThat(renewTerm(null)).hasToString("2026-04-01");
    }

    private LocalDate renewTerm(String expirationDate) {
        return fixture.applyChange(
                        new Renewal(BigDecimal.ONE, expirationDate == null ? null : LocalDate.parse(expirationDate)))
                .policy()
                .expirationDate();
    }
}
