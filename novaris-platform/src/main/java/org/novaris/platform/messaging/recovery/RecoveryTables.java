package org.novaris.platform.messaging.recovery;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.util.List;
import org.novaris.platform.messaging.outbox.BrokerCheckpoint;
import org.novaris.platform.store.Tables;

@Dependent
class RecoveryTables {
    @Produces
    Tables createTables() {
        return new Tables(
                List.of("db/platform/V2_65__broker_recovery.sql"), List.of(BrokerStore.class, BrokerCheckpoint.class));
    }
}
