package org.novaris.platform.store;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.platform.datadirectory.SnapshotFiles;
import org.novaris.platform.time.TaskScheduler;

/** Handles the requests in {@link SnapshotFiles} with H2's online backup, during which writes continue. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class SnapshotRequestPoller {
    @Inject
    TaskScheduler scheduler;

    @Inject
    Database database;

    @Inject
    @ConfigProperty(name = "novaris.data")
    String dataDirectory;

    @PostConstruct
    void startPolling() {
        scheduler.scheduleTask("snapshot poller", Duration.ofSeconds(1), this::handleRequest);
    }

    private void handleRequest() throws IOException {
        var files = new SnapshotFiles(Path.of(dataDirectory));
        if (Files.exists(files.getRequest())) {
            try {
                database.read(tx -> tx.getSession().doReturningWork(connection -> {
                    try (var statement = connection.prepareStatement("backup to ?")) {
                        statement.setString(1, files.getSnapshot().toString());
                        return statement.execute();
                    }
                }));
            } catch (RuntimeException e) {
                Files.writeString(files.getError(), e.toString());
            }
            Files.deleteIfExists(files.getRequest());
        }
    }
}
