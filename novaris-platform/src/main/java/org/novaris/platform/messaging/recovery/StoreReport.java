package org.novaris.platform.messaging.recovery;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a broker reports about its store.
 *
 * @param storeId changes when the store is deleted or replaced
 * @param backlogAgeSeconds the age of the oldest message that Novaris has not consumed, rounded down; null if none
 */
record StoreReport(
        @JsonProperty("storeId") String storeId,
        @JsonProperty("brokerName") String brokerName,
        @JsonProperty("backlogAgeSeconds") @Nullable Long backlogAgeSeconds) {
    boolean hasConsumedMessagesOlderThan(Duration age) {
        return backlogAgeSeconds == null || backlogAgeSeconds < age.toSeconds();
    }
}
