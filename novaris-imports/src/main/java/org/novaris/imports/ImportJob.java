package org.novaris.imports;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.novaris.api.importing.ImportResult;
import org.novaris.api.importing.ImportResult.Status;
import org.novaris.imports.file.ImportFile;
import org.novaris.imports.file.Row;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.WriteTransaction;

/** Imports one file in chunks, whose size adapts so that each occupies the writer for {@code TARGET_CHUNK_NANOS}. */
final class ImportJob<G> {
    private static final long TARGET_CHUNK_NANOS = Duration.ofMillis(40).toNanos();
    private static final int MIN_CHUNK_ROWS = 300;
    private static final int MAX_CHUNK_ROWS = 2000;
    private static final Duration HEARTBEAT_INTERVAL = Duration.ofSeconds(2);

    private final Database database;
    private final ImportThrottle throttle;
    private final Clock clock;
    private final Importer<G> importer;
    private final Author author;
    private final CompletableFuture<Boolean> completion = new CompletableFuture<>();
    private final ImportOutcomes outcomes = new ImportOutcomes();
    private final List<G> pendingGroups = new ArrayList<>();
    private volatile ImportResult progress;
    private Instant lastHeartbeatTime;
    private int chunkRows = MIN_CHUNK_ROWS;
    private int rowsRead;
    private int rowsSubmitted;
    private CompletableFuture<ChunkResult<G>> inFlight =
            CompletableFuture.completedFuture(new ChunkResult<>(new ImportOutcomes(), List.of(), 0, 0));

    private record ChunkResult<G>(ImportOutcomes outcomes, List<G> remainders, int rowCount, long elapsedNanos) {}

    ImportJob(
            Database database,
            ImportThrottle throttle,
            Clock clock,
            Importer<G> importer,
            Author author,
            ImportResult initialResult) {
        this.database = database;
        this.throttle = throttle;
        this.clock = clock;
        this.importer = importer;
        this.author = author;
        progress = initialResult;
        lastHeartbeatTime = clock.instant();
    }

    ImportResult getProgress() {
        return progress;
    }

    CompletableFuture<Boolean> getCompletion() {
        return completion;
    }

    void importFile(ImportFile file) throws IOException {
        try {
            file.forEachGroup(this::addGroup, (first, size) -> {
                outcomes.countRejected(
                        List.of(first.createProblem("This row's policy or claim has more than 5,000 rows, or 10 MB.")));
                rowsRead += size;
            });
            flushGroups();
            awaitChunk();
            saveProgress(outcomes.toResult(progress, rowsRead, Status.DONE), clock.instant());
        } catch (IOException | RuntimeException e) {
            // An expired heartbeat marks the import as interrupted immediately.
            saveProgress(progress, Instant.EPOCH);
            throw e;
        }
    }

    private void addGroup(List<Row> rows) {
        importer.readGroup(rows, outcomes).ifPresent(pendingGroups::add);
        rowsRead += rows.size();
        if (rowsRead - rowsSubmitted >= chunkRows) {
            flushGroups();
        }
    }

    /** Submits the pending groups asynchronously, so that the next chunk is parsed while this one is written. */
    private void flushGroups() {
        awaitChunk();
        submitChunk(List.copyOf(pendingGroups), rowsRead - rowsSubmitted);
        pendingGroups.clear();
        rowsSubmitted = rowsRead;
    }

    private void submitChunk(List<G> chunk, int rows) {
        inFlight = throttle.submitChunk(() -> progress.dryRun() || chunk.isEmpty()
                ? database.read(tx -> applyChunk(tx, chunk, rows))
                : database.write(tx -> applyChunk(tx, chunk, rows)));
    }

    /** Waits for the chunk in flight, then writes its remainders in further transactions. */
    private void awaitChunk() {
        ChunkResult<G> applied = inFlight.join();
        outcomes.addOutcomes(applied.outcomes());
        while (!applied.remainders().isEmpty()) {
            sendHeartbeatIfDue();
            submitChunk(applied.remainders(), 0);
            applied = inFlight.join();
            outcomes.addOutcomes(applied.outcomes());
        }
        if (applied.rowCount() > 0) {
            long targetRows = applied.rowCount() * TARGET_CHUNK_NANOS / Math.max(1, applied.elapsedNanos());
            chunkRows = Math.clamp((chunkRows + targetRows) / 2, MIN_CHUNK_ROWS, MAX_CHUNK_ROWS);
        }
        progress = outcomes.toResult(progress, rowsSubmitted, Status.RUNNING);
        sendHeartbeatIfDue();
    }

    private void sendHeartbeatIfDue() {
        // The difference is negative after the clock has been set back.
        if (Duration.between(lastHeartbeatTime, clock.instant()).abs().compareTo(HEARTBEAT_INTERVAL) > 0) {
            saveProgress(progress, clock.instant());
        }
    }

    private ChunkResult<G> applyChunk(ReadTransaction tx, List<G> groups, int rows) {
        long start = System.nanoTime();
        Instant now =
                tx instanceof WriteTransaction writeTransaction ? writeTransaction.getRecordedTime() : clock.instant();
        var chunk = new Chunk(tx, author, now, LocalDate.now(clock), new ImportOutcomes());
        List<G> remainders = importer.applyGroups(groups, chunk);
        chunk.storeChange(WriteTransaction::flushChanges);
        return new ChunkResult<>(chunk.outcomes(), remainders, rows, System.nanoTime() - start);
    }

    private void saveProgress(ImportResult state, Instant heartbeatTime) {
        lastHeartbeatTime = heartbeatTime;
        database.writeWithoutResult(
                tx -> ImportRepository.loadImport(tx, state.id()).saveResult(tx, state, heartbeatTime));
        progress = state;
    }
}
