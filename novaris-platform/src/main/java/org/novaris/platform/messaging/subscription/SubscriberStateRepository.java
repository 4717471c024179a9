package org.novaris.platform.messaging.subscription;

import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;
import java.util.List;

/** The queries for {@link SubscriberState}. */
@Repository
interface SubscriberStateRepository {
    @Query("select id from SubscriberState where paused = true")
    List<String> findPausedIds();
}
