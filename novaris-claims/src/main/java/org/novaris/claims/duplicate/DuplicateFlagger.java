package org.novaris.claims.duplicate;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.platform.time.TaskScheduler;

/** Runs the stored {@link DuplicateFlagTask}s, one chunk for each write. Any server can continue a task. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class DuplicateFlagger {
    private static final int CHUNK_SIZE = 100;
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(1);

    @Inject
    TaskScheduler scheduler;

    @Inject
    Database database;

    @Inject
    ClaimEditService editService;

    @PostConstruct
    void scheduleFlagging() {
        scheduler.scheduleLoop(
                "duplicate flagger",
                POLL_INTERVAL,
                () -> database.read(DuplicateRepository::findOldestTask).isPresent()
                        && database.write(this::flagChunk));
    }

    /** Returns false if there was no task. */
    private boolean flagChunk(WriteTransaction tx) {
        Optional<DuplicateFlagTask> oldestTask = DuplicateRepository.findOldestTask(tx);
        oldestTask.ifPresent(task -> {
            List<StoredClaim> claims = DuplicateRepository.findUnflaggedDuplicates(tx, task, CHUNK_SIZE);
            editService.openEditors(tx, claims, Author.SYSTEM).forEach(task::flagClaim);
            if (claims.size() < CHUNK_SIZE) {
                DuplicateRepository.deleteTask(tx, task);
            }
        });
        return oldestTask.isPresent();
    }
}
