package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;

/** The SMTP server is unavailable while the load continues. */
@AnyDatabase
class MailOutageIT {
    final FaultTestFixture fixture = FaultTestFixture.getShared();

    @Test
    void continuesIntakeAndDrainsMailBacklog() throws Exception {
        Duration outage = Duration.ofSeconds(FaultSuiteSize.selectSize(3, 600));
        try (var load = new RecordingLoadGenerator(fixture.createAdminClient(), 1, outage.dividedBy(600))) {
            load.awaitAcknowledgements(5);
            fixture.smtp().getTcpServer().close();
            Instant end = Instant.now().plus(outage);
            do {
                load.awaitAcknowledgements(20);
            } while (Instant.now().isBefore(end));
            var acknowledgements = load.finishScenarios();
            assertThat(load.getRetriedCount()).as("requests that were rejected").isZero();
            assertThat(fixture.listField("/api/ops/mail?status=PENDING", "error"))
                    .contains("Connection refused");

            fixture.smtp().getTcpServer().open();

            new ConsistencyCheck(fixture).verifyAll(acknowledgements);
        } finally {
            fixture.smtp().getTcpServer().open();
        }
    }
}
