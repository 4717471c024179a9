package org.novaris.web.transfer;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.novaris.web.transfer.TransferLimits.Kind.DOWNLOAD;
import static org.novaris.web.transfer.TransferLimits.Kind.UPLOAD;
import static org.novaris.web.transfer.TransferLimits.MAX_PER_CALLER;
import static org.novaris.web.transfer.TransferLimits.MAX_TOTAL;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.web.transfer.TransferLimits.Permit;

class TransferLimitsTest {
    private final TransferLimits limits = new TransferLimits();

    @Test
    void limitsEachCallerAndKindSeparately() {
        List<Permit> permits = acquireUploads("anna", MAX_PER_CALLER);

        assertThatThrownBy(() -> acquireUploads("anna", 1)).hasMessageContaining("has 50 transfers");
        assertThatCode(() -> limits.acquirePermit("anna", DOWNLOAD).close()).doesNotThrowAnyException();
        assertThatCode(() -> acquireUploads("ben", 2)).doesNotThrowAnyException();
        permits.getFirst().close();
        assertThatCode(() -> acquireUploads("anna", 1)).doesNotThrowAnyException();
    }

    @Test
    void grantsEachCallerOnePermitAboveTotalLimit() {
        for (int index = 0; index < MAX_TOTAL / MAX_PER_CALLER; index++) {
            acquireUploads("heavy " + index, MAX_PER_CALLER);
        }

        assertThatCode(() -> acquireUploads("anna", 1)).doesNotThrowAnyException();
        assertThatThrownBy(() -> acquireUploads("anna", 1)).hasMessageContaining("has 1 transfers");
    }

    private List<Permit> acquireUploads(String caller, int count) {
        return Stream.generate(() -> limits.acquirePermit(caller, UPLOAD))
                .limit(count)
                .toList();
    }
}
