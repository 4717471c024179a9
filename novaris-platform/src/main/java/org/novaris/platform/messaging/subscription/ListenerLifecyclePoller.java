package org.novaris.platform.messaging.subscription;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Duration;
import org.novaris.platform.time.TaskScheduler;

/** Reconciles the listeners periodically, because a broker can be replaced and another server can store a pause. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class ListenerLifecyclePoller {
    @Inject
    TaskScheduler scheduler;

    @Inject
    ListenerLifecycleManager lifecycleManager;

    @PostConstruct
    void startPolling() {
        scheduler.scheduleTask("listener reconciliation", Duration.ofMillis(500), lifecycleManager::reconcileListeners);
    }
}
