package org.novaris.notification.document;

import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.event.Document;
import org.novaris.api.event.PolicyEventData;
import org.novaris.common.account.Role;
import org.novaris.notification.document.schedule.ScheduleRenderer;
import org.novaris.platform.messaging.delivery.ReceivedEvent;
import org.novaris.platform.messaging.outbox.EventRenderer;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.platform.trace.RequestId;
import org.novaris.platform.trace.RequestLog;

/** Renders, stores and returns the PDF of each policy event. */
@ApplicationScoped
public class DocumentService {
    private static final int MAX_CACHED_FONT_IDS = 10_000;

    /** Caches the ids of the fonts that are in the database. Only the writer thread accesses it. */
    private final Set<UUID> storedFontIds = new HashSet<>();

    /** Keyed by the event's JSON. The document and mail subscribers receive an event concurrently and share one PDF. */
    private final Map<String, CompletableFuture<byte[]>> inFlightPdfs = new ConcurrentHashMap<>();

    @Inject
    Database database;

    @Inject
    EventRenderer eventRenderer;

    @Inject
    RequestLog log;

    @Inject
    @ConfigProperty(name = "novaris.insurer.name")
    String insurer;

    @Inject
    @ConfigProperty(name = "novaris.data")
    String dataDirectory;

    private ScheduleRenderer renderer;

    @PostConstruct
    void loadFonts() {
        try (Stream<Path> files = Files.list(Files.createDirectories(Path.of(dataDirectory, "fonts")))) {
            renderer = new ScheduleRenderer(
                    insurer,
                    files.filter(file ->
                                    file.toString().toLowerCase(Locale.ROOT).endsWith(".ttf"))
                            .sorted()
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the stored PDF of {@code received}, after rendering and storing it if there is none. */
    public byte[] getOrCreatePdf(ReceivedEvent<PolicyEventData> received) {
        var created = new CompletableFuture<byte[]>();
        CompletableFuture<byte[]> existing = inFlightPdfs.putIfAbsent(received.json(), created);
        if (existing == null) {
            try {
                created.complete(findPdf(received.getId())
                        .orElseGet(() -> storePdf(received, renderer.renderPdf(received.event()))));
            } catch (RuntimeException | Error e) {
                created.completeExceptionally(e);
            } finally {
                inFlightPdfs.remove(received.json());
            }
        }
        try {
            return requireNonNullElse(existing, created).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    public Optional<byte[]> findPdf(long id) {
        return database.read(tx -> tx.findById(StoredDocument.class, id).map(document -> document.assemblePdf(tx)));
    }

    public byte[] getPdf(Caller caller, long id) {
        caller.requireAnyRole(Role.UNDERWRITER, Role.ADJUSTER, Role.SUPERVISOR);
        return findPdf(id).orElseThrow(() -> Refusal.ofNotFound("document " + id));
    }

    /** Returns the documents of policy {@code number} in event order. */
    public Page<Document> listDocuments(Caller caller, PolicyNumber number, Paging paging) {
        caller.requireAnyRole(Role.UNDERWRITER, Role.ADJUSTER, Role.SUPERVISOR);
        return database.read(tx -> paging.fetchPage(pageRequest ->
                        tx.getRepository(DocumentRepository.class).findByPolicy(number.value(), pageRequest)))
                .map(StoredDocument::toDocument);
    }

    /** Stores and returns {@code pdf}, or returns the PDF that another server has already stored for the event. */
    private byte[] storePdf(ReceivedEvent<?> received, byte[] pdf) {
        long id = received.getId();
        BatchLoader.Key<StoredDocument, Long> key = StoredDocument.BY_ID.createKey(id);
        var parts = StoredDocument.Parts.of(pdf);
        byte[] stored = database.write(List.of(key, received.getEventKey()), tx -> {
            received.requireStored(tx, eventRenderer);
            List<StoredDocument> existingDocuments = tx.findByKey(key);
            if (!existingDocuments.isEmpty()) {
                return existingDocuments.getFirst().assemblePdf(tx);
            }
            storeFont(tx, parts.font());
            tx.insert(new StoredDocument(id, received.event().type(), tx.getRecordedTime(), parts));
            return pdf;
        });
        log.logStep(RequestId.getCurrent(), "document " + id + " stored");
        return stored;
    }

    private void storeFont(WriteTransaction tx, StoredFont font) {
        if (storedFontIds.size() > MAX_CACHED_FONT_IDS) {
            storedFontIds.clear();
        }
        if (!storedFontIds.contains(font.getId())) {
            if (tx.findById(StoredFont.class, font.getId()).isEmpty()) {
                tx.insert(font);
            }
            tx.runAfterCommit(() -> storedFontIds.add(font.getId()));
        }
    }
}
