package org.novaris.platform;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.util.List;
import org.novaris.platform.messaging.delivery.DeadLetterMessage;
import org.novaris.platform.messaging.delivery.StoredDeadLetter;
import org.novaris.platform.messaging.outbox.OutboxCursor;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.messaging.subscription.SubscriberState;
import org.novaris.platform.request.IdempotencyRecord;
import org.novaris.platform.store.DataUpgradeProgress;
import org.novaris.platform.store.NumberGap;
import org.novaris.platform.store.RecordedTime;
import org.novaris.platform.store.Tables;

@Dependent
class PlatformTables {
    @Produces
    Tables produceTables() {
        return new Tables(
                List.of(
                        "db/platform/V1_1__platform.sql",
                        "db/platform/V2_1__platform_integrity.sql",
                        "db/platform/V2_51__dead_letter_events.sql",
                        "db/platform/V2_70__number_gaps.sql",
                        "db/platform/V2_75__outbox_lanes.sql",
                        "db/platform/V2_81__event_changes.sql"),
                List.of(
                        RecordedTime.class,
                        NumberGap.class,
                        DataUpgradeProgress.class,
                        StoredEvent.class,
                        OutboxCursor.class,
                        IdempotencyRecord.class,
                        StoredDeadLetter.class,
                        DeadLetterMessage.class,
                        SubscriberState.class));
    }
}
