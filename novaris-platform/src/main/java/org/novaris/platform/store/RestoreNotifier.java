package org.novaris.platform.store;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;
import java.util.List;
import org.novaris.platform.datadirectory.RestoreMarker;

/** Converts a {@link RestoreMarker} into a {@link DatabaseRestored} event. */
@Dependent
class RestoreNotifier {
    @Inject
    Event<DatabaseRestored> restoredEvent;

    @Produces
    static Tables produceTables() {
        return new Tables(List.of(RestoreMarker.MIGRATION), List.of());
    }

    /** The observers' changes commit with the deletion of the markers, so each restore is handled exactly once. */
    void notifyIfRestored(WriteTransaction tx) {
        Long highestLoggedNumber = tx.getSession()
                .createNativeQuery("select max(highest_logged_number) from " + RestoreMarker.TABLE, Long.class)
                .getSingleResult();
        if (highestLoggedNumber != null) {
            tx.getSession()
                    .createNativeMutationQuery("delete from " + RestoreMarker.TABLE)
                    .executeUpdate();
            restoredEvent.fire(new DatabaseRestored(tx, highestLoggedNumber));
        }
    }
}
