package org.novaris.platform.search;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import org.novaris.platform.time.TaskScheduler;

/** Updates every {@link SearchIndex} in the background, so that a search has few changes left to index. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class SearchIndexUpdater {
    private static final Duration UPDATE_INTERVAL = Duration.ofSeconds(2);

    @Inject
    TaskScheduler scheduler;

    @Inject
    Instance<SearchIndex<?>> indexes;

    @PostConstruct
    void scheduleUpdates() {
        indexes.forEach(index -> scheduler.scheduleTask("search index", UPDATE_INTERVAL, index::updateIndex));
    }
}
