package org.novaris.platform.store;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** Runs each {@link DataUpgrade} to completion, one chunk per commit and without a timeout. */
final class DataUpgradeRunner {
    private static final Duration LOG_INTERVAL = Duration.ofSeconds(5);

    private final Writer writer;

    DataUpgradeRunner(Writer writer) {
        this.writer = writer;
    }

    void runUpgrades(List<DataUpgrade> upgrades) {
        upgrades.stream()
                .sorted(Comparator.comparing(
                        DataUpgrade::getStep,
                        Comparator.comparingInt(UpgradeStep::order).thenComparing(UpgradeStep::name)))
                .forEach(this::runUpgrade);
    }

    private void runUpgrade(DataUpgrade upgrade) {
        long nextLogNanos = System.nanoTime();
        for (var progress = runNextChunk(upgrade); !progress.isCompleted(); progress = runNextChunk(upgrade)) {
            if (System.nanoTime() - nextLogNanos >= 0) {
                UpgradeLog.logProgress(
                        "%s, done up to id %d".formatted(upgrade.getStep().name(), progress.getAfterId()));
                nextLogNanos = System.nanoTime() + LOG_INTERVAL.toNanos();
            }
        }
    }

    private DataUpgradeProgress runNextChunk(DataUpgrade upgrade) {
        var write = new Write<DataUpgradeProgress>(
                tx -> {
                    tx.getSession().doWork(writer.getEngine()::disableTimeouts);
                    return DataUpgradeProgress.runNextChunk(tx, upgrade);
                },
                List.of());
        return writer.submitWrite(write).join();
    }
}
