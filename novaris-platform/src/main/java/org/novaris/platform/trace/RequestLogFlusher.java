package org.novaris.platform.trace;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Duration;
import org.novaris.platform.time.TaskScheduler;

/** Flushes the {@link RequestLog} periodically, because a file write per line would cost more than some request steps. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class RequestLogFlusher {
    @Inject
    TaskScheduler scheduler;

    @Inject
    RequestLog requestLog;

    @PostConstruct
    void scheduleFlush() {
        scheduler.scheduleTask("request log flush", Duration.ofMillis(250), requestLog::flushLines);
    }
}
