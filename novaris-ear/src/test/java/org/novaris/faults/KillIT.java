package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Repeatedly sends SIGKILL to the server under load. */
class KillIT {
    final FaultTestFixture fixture = FaultTestFixture.getShared();

    @Test
    void retainsAcknowledgedRequestsExactlyOnce() throws Exception {
        var random = new Random(FaultSuiteSize.SEED);
        int killCount = FaultSuiteSize.selectSize(2, 10);
        List<RecordingLoadGenerator.Acknowledgement> acknowledgements = new ArrayList<>();
        for (int round = 1; round <= FaultSuiteSize.selectSize(1, 5); round++) {
            try (var load = new RecordingLoadGenerator(fixture.createAdminClient(), 8, Duration.ZERO)) {
                for (int kill = 0; kill < killCount; kill++) {
                    load.awaitAcknowledgements(random.nextInt(10, 150));
                    fixture.server().kill().start();
                }
                acknowledgements.addAll(load.finishScenarios());
                assertThat(load.getRetriedCount())
                        .as("requests interrupted by a kill")
                        .isGreaterThanOrEqualTo(killCount);
            }
            System.out.printf("After %d kills:%n", round * killCount);
            new ConsistencyCheck(fixture).verifyAll(acknowledgements);
        }
    }
}
