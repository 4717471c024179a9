package org.novaris.platform.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.OptionalLong;

/** The position at which a {@link DataUpgrade} resumes. */
@Entity
@Table(name = "data_upgrade_progress")
public class DataUpgradeProgress extends VersionedEntity {
    @Id
    @Column(name = "name")
    private String name;

    @Column(name = "after_id")
    private long afterId;

    @Column(name = "completed")
    private boolean completed;

    DataUpgradeProgress() {}

    /** Runs the next chunk of {@code upgrade}, unless it has completed, and stores the new position. */
    static DataUpgradeProgress runNextChunk(WriteTransaction tx, DataUpgrade upgrade) {
        DataUpgradeProgress progress = tx.findById(
                        DataUpgradeProgress.class, upgrade.getStep().name())
                .orElseGet(() -> {
                    var initial = new DataUpgradeProgress();
                    initial.name = upgrade.getStep().name();
                    tx.insert(initial);
                    return initial;
                });
        if (!progress.completed) {
            OptionalLong next = upgrade.upgradeChunk(tx, progress.afterId);
            progress.afterId = next.orElse(progress.afterId);
            progress.completed = next.isEmpty();
            tx.update(progress);
        }
        return progress;
    }

    boolean isCompleted() {
        return completed;
    }

    long getAfterId() {
        return afterId;
    }
}
