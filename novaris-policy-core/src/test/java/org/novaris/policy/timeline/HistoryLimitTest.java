package org.novaris.policy.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.PolicyChange;

class HistoryLimitTest {
    private static final LocalDate DAY = LocalDate.of(2025, 6, 1);
    private static final Endorsement ENDORSEMENT =
            PolicyFixture.createEndorsement(DAY.toString(), null, PolicyFixture.createLimitChange(90_000));

    @Test
    void acceptsOnlyACancellationAfter5000Changes() {
        PolicyChange issue = new PolicyFixture()
                .recordChange(PolicyFixture.createTerm("2025-01-01", "2026-01-01", "3650"))
                .change();
        List<PolicyChange> changes = IntStream.range(1, 5000)
                .mapToObj(version -> version == 1 ? issue : createEndorsement(version))
                .toList();

        Timeline full = proposeChange(new Timeline(new PolicyNumber("HO-1"), changes), ENDORSEMENT);

        assertThat(full.getVersion()).isEqualTo(5000);
        assertThatThrownBy(() -> proposeChange(full, ENDORSEMENT)).hasMessageContaining("limit of 5000 changes");
        assertThat(proposeChange(full, new Cancellation(DAY, null)).getVersion())
                .isEqualTo(5001);
    }

    private static Timeline proposeChange(Timeline timeline, ChangeRequest request) {
        return Underwriting.proposeChange(timeline, request, "uma", PolicyFixture.FIRST_RECORDED_AT)
                .after();
    }

    private static PolicyChange createEndorsement(int version) {
        return new PolicyChange(
                version,
                ChangeType.ENDORSED,
                DAY,
                PolicyFixture.FIRST_RECORDED_AT,
                "uma",
                null,
                null,
                null,
                ENDORSEMENT,
                1,
                false,
                List.of());
    }
}
