package org.novaris.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.importing.ImportPreview;
import org.novaris.api.importing.ImportResult;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.common.account.Role;
import org.novaris.imports.file.ImportFile;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.request.IdempotencyKey;
import org.novaris.platform.request.RequestValidator;
import org.novaris.platform.request.Upload;
import org.novaris.platform.store.Database;
import org.novaris.policy.PolicyNumberCollisions;
import org.novaris.policy.TimelineRepository;

/** Previews and imports files. An import runs in the background and stores its progress, which any server can read. */
@ApplicationScoped
public class ImportService {
    private static final Logger LOG = Logger.getLogger(ImportService.class.getName());

    /** A running import. {@code completion} completes normally when it ends, also after a failure. */
    public record StartedImport(String id, CompletionStage<?> completion) {}

    private record OpenFile(ImportFile file, ImportThrottle.MemoryReservation reservation) implements Closeable {
        @Override
        public void close() throws IOException {
            reservation.close();
            file.close();
        }
    }

    @Inject
    Database database;

    @Inject
    Idempotency idempotency;

    @Inject
    ImportThrottle throttle;

    @Inject
    RequestValidator validator;

    @Inject
    TimelineRepository timelines;

    @Inject
    ClaimEditService claimEditService;

    @Inject
    Clock clock;

    @Resource
    ManagedThreadFactory threadFactory;

    private final Map<String, ImportJob<?>> runningJobs = new ConcurrentHashMap<>();

    /** Returns the detected header, the column of each field and the first rows of {@code body}. */
    public ImportPreview previewFile(Caller caller, ImportKind kind, ImportOptions options, InputStream body)
            throws IOException {
        caller.requireAnyRole(Role.SUPERVISOR);
        try (Upload upload = Upload.receiveBody(body, ImportFile.MAX_MEGABYTES);
                OpenFile openFile = openFile(upload, createImporter(kind, upload), options)) {
            return openFile.file().createPreview();
        }
    }

    /** Scans all of {@code body}, rejects it if it is corrupt or ambiguous, and otherwise starts the import. */
    public StartedImport startImport(Caller caller, ImportKind kind, ImportOptions options, InputStream body)
            throws IOException {
        caller.requireAnyRole(Role.SUPERVISOR);
        try (Upload upload = Upload.receiveBody(body, ImportFile.MAX_MEGABYTES)) {
            Importer<?> importer = createImporter(kind, upload);
            OpenFile openFile = openFile(upload, importer, options);
            boolean isStarted = false;
            try {
                List<String> notices = openFile.file().scanRows(importer::getGroupKey);
                openFile.reservation().shrinkTo(openFile.file().getMemoryBytes());
                String id = resolveImportId(caller, upload, options.dryRun());
                var initialResult = new ImportResult(
                        id,
                        kind,
                        options.dryRun(),
                        ImportResult.Status.RUNNING,
                        openFile.file().getRowCount(),
                        0,
                        0,
                        0,
                        0,
                        null,
                        List.of(),
                        List.of(),
                        notices);
                isStarted = database.write(tx -> ImportRepository.tryStartImport(tx, initialResult));
                if (isStarted) {
                    ImportJob<?> job = new ImportJob<>(
                            database, throttle, clock, importer, Author.fromImport(caller), initialResult);
                    runningJobs.put(id, job);
                    threadFactory.newThread(() -> runJob(id, job, openFile)).start();
                }
                ImportJob<?> job = runningJobs.get(id);
                return new StartedImport(
                        id, job == null ? CompletableFuture.completedStage(true) : job.getCompletion());
            } finally {
                if (!isStarted) {
                    openFile.close();
                }
            }
        }
    }

    /** Returns the progress or the final result. Throws {@code IMPORT_INTERRUPTED} if the import was interrupted. */
    public ImportResult getResult(Caller caller, String id) {
        caller.requireAnyRole(Role.SUPERVISOR);
        ImportJob<?> job = runningJobs.get(id);
        return job != null
                ? job.getProgress()
                : database.read(tx -> ImportRepository.loadImport(tx, id)).getResult(clock.instant());
    }

    /** Returns the same id for the same idempotency key and file content, and otherwise a new one. */
    private String resolveImportId(Caller caller, Upload upload, boolean dryRun) {
        String newId = UUID.randomUUID().toString();
        IdempotencyKey key = caller.key();
        if (key == null || dryRun) {
            return newId;
        }
        var callerWithFileKey = new Caller(
                caller.account(),
                caller.roles(),
                IdempotencyKey.of(
                        key.value(), key.fingerprint(), upload.getChecksum().getBytes(UTF_8)));
        return idempotency.executeIdempotently(callerWithFileKey, String.class, tx -> newId);
    }

    private OpenFile openFile(Upload upload, Importer<?> importer, ImportOptions options) throws IOException {
        ImportThrottle.MemoryReservation reservation =
                throttle.reserveMemory(ImportFile.estimateMaxMemoryBytes(upload.getFile()));
        try {
            return new OpenFile(
                    new ImportFile(upload.getFile(), importer.getFields(), options, LocalDate.now(clock)), reservation);
        } catch (IOException | RuntimeException e) {
            reservation.close();
            throw e;
        }
    }

    private void runJob(String id, ImportJob<?> job, OpenFile openFile) {
        try (openFile) {
            job.importFile(openFile.file());
        } catch (IOException | RuntimeException e) {
            LOG.log(Level.WARNING, e, () -> "The import " + id + " was interrupted.");
        } finally {
            runningJobs.remove(id);
            job.getCompletion().complete(true);
        }
    }

    private Importer<?> createImporter(ImportKind kind, Upload upload) {
        return switch (kind) {
            case POLICIES ->
                new PolicyImporter(validator, timelines, database.read(PolicyNumberCollisions::findCollidingKeys));
            case CLAIMS ->
                new ClaimImporter(
                        validator,
                        timelines,
                        claimEditService,
                        clock,
                        UUID.nameUUIDFromBytes(upload.getChecksum().getBytes(UTF_8)));
            case TRANSACTIONS -> new LedgerImporter(validator, timelines, claimEditService);
        };
    }
}
