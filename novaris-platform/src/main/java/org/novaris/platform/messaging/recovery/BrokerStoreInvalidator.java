package org.novaris.platform.messaging.recovery;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.event.Observes;
import org.novaris.platform.store.DatabaseRestored;

/** Changes the known store ids after a restore, so that the stores count as lost and unconsumed events are republished. */
@Dependent
class BrokerStoreInvalidator {
    void invalidateStores(@Observes DatabaseRestored restore) {
        restore.tx().executeUpdate("update BrokerStore set id = concat('restored-', id)");
    }
}
