package org.novaris.platform.search;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.LongField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.FieldDoc;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortedNumericSelector;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.store.NRTCachingDirectory;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.Refusal;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.Row;

/**
 * A Lucene index of one entity, in this server's data directory. Before each search it reindexes the rows that have had
 * an event since its checkpoint, so a result includes every earlier commit of any server. It is rebuilt if it is
 * unreadable, or if the database lacks the checkpoint's event, as after a restore. A subclass is application-scoped.
 */
public abstract class SearchIndex<T extends Row> {
    /** The name of a {@link LongField} with the row's id, which each document has. */
    public static final String ID = "id";

    /** Increment the version when the documents change, or when an upgrade changes indexed rows without an event. */
    private static final String CHECKPOINT_KEY = "lastEventId.v1";

    private static final String ID_TERM = "idTerm";
    private static final int BATCH_SIZE = 512;

    /** Bounds the number of rows that are indexed again after a crash. */
    private static final int ROWS_PER_COMMIT = 20_000;

    /** Segments are stored in this order too, so a search stops reading them when its page is full. */
    private static final Sort NEWEST_FIRST = new Sort(LongField.newSortField(ID, true, SortedNumericSelector.Type.MIN));

    /** The rows that an event concerns. */
    public record EventSubject(
            Long eventId, @Nullable Long policyId, @Nullable Long claimId) {}

    @Inject
    Database database;

    @Inject
    @ConfigProperty(name = "novaris.data")
    String dataDirectory;

    private final String directoryName;
    private final Class<T> entity;
    private @Nullable IndexWriter writer;

    /** The index reflects all events up to this id. It is zero until all rows have been indexed once. */
    private long lastEventId;

    private long uncommittedRowCount;

    protected SearchIndex(String directoryName, Class<T> entity) {
        this.directoryName = directoryName;
        this.entity = entity;
    }

    /** Returns the id of the row that the event has changed, or null if it has changed no row of this index. */
    protected abstract @Nullable Long getChangedRowId(EventSubject event);

    /** Returns the documents of each row in {@code ids}, by its id. No query may match two documents of one row. */
    protected abstract Map<Long, List<Document>> loadDocuments(ReadTransaction tx, List<Long> ids);

    /** Returns a page of the rows that match {@code query}, newest first. */
    public Page<T> findPage(Query query, Paging paging) {
        Query pageQuery = new BooleanQuery.Builder()
                .add(query, Occur.FILTER)
                .add(LongField.newRangeQuery(ID, 0, paging.calculateMaxId()), Occur.FILTER)
                .build();
        TopDocs hits = runSearch(searcher -> searcher.search(pageQuery, paging.limit() + 1, NEWEST_FIRST));
        return loadPage(Stream.of(hits.scoreDocs).map(hit -> (Long) ((FieldDoc) hit).fields[0]), paging);
    }

    /** Returns a page of the rows that have one of {@code ids}, newest first. It reads only the database. */
    public Page<T> loadPage(Stream<Long> ids, Paging paging) {
        Long[] pageIds = ids.filter(id -> id <= paging.calculateMaxId())
                .sorted(Comparator.reverseOrder())
                .limit(paging.limit() + 1L)
                .toArray(Long[]::new);
        return paging.toPage(database.read(tx -> tx.findByColumnValues(entity, "id", pageIds)).stream()
                .sorted(Comparator.comparingLong(Row::getId).reversed())
                .toList());
    }

    public int countMatches(Query query) {
        return runSearch(searcher -> searcher.count(query));
    }

    /** Indexes all changes that the database has committed, and returns the open writer. */
    public synchronized IndexWriter updateIndex() throws IOException {
        // Lucene closes the writer after an I/O error such as a full disk, and reverts to its last commit.
        if (writer == null || !writer.isOpen()) {
            writer = openWriter();
        }
        if (lastEventId == 0) {
            indexAllRows(writer);
        }
        List<EventSubject> events;
        do {
            events = database.read(tx -> tx.createQuery(
                            StoredEvent.class,
                            EventSubject.class,
                            "select id, policyId, claimId from StoredEvent where id > ?1 order by id",
                            lastEventId)
                    .setMaxResults(BATCH_SIZE)
                    .getResultList());
            if (!events.isEmpty()) {
                indexRows(
                        writer,
                        events.stream()
                                .map(this::getChangedRowId)
                                .filter(Objects::nonNull)
                                .distinct()
                                .toList());
                advanceCheckpoint(writer, events.getLast().eventId());
            }
        } while (events.size() == BATCH_SIZE);
        return writer;
    }

    /** Commits the index with its checkpoint. */
    @PreDestroy
    synchronized void closeIndex() {
        IOUtils.closeWhileHandlingException(writer);
    }

    private <R> R runSearch(IOFunction<IndexSearcher, R> search) {
        try (var reader = DirectoryReader.open(updateIndex())) {
            return search.apply(new IndexSearcher(reader));
        } catch (IOException e) {
            throw Refusal.ofUnavailable(
                    "The search index in the data directory cannot be updated or read: " + e.getMessage());
        }
    }

    /** Uses NIO, because memory-mapped files make the JVM warn unless it was started with native access enabled. */
    private IndexWriter openWriter() throws IOException {
        Path path = Path.of(dataDirectory, "search", directoryName);
        lastEventId = readCheckpoint(path);
        if (lastEventId == 0) {
            IOUtils.rm(path);
        }
        return new IndexWriter(
                new NRTCachingDirectory(new NIOFSDirectory(path), /* maxMergeSizeMB= */ 2, /* maxCachedMB= */ 8),
                // A sorted index needs a parent field to replace the documents of one row atomically.
                new IndexWriterConfig(SubstringSearch.ANALYZER)
                        .setIndexSort(NEWEST_FIRST)
                        .setParentField("parent"));
    }

    /** Returns the last event id of the index in {@code path}, or zero if that index must be rebuilt. */
    private long readCheckpoint(Path path) {
        try (var reader = DirectoryReader.open(new NIOFSDirectory(path))) {
            for (LeafReaderContext segment : reader.leaves()) {
                segment.reader().checkIntegrity();
            }
            long eventId = Long.parseLong(reader.getIndexCommit().getUserData().getOrDefault(CHECKPOINT_KEY, "0"));
            return database.read(tx -> tx.findById(StoredEvent.class, eventId)).isPresent() ? eventId : 0;
        } catch (IOException | IllegalArgumentException _) {
            return 0;
        }
    }

    /** A row that changes meanwhile has an event after {@code maxEventId}, so it is indexed again afterwards. */
    private void indexAllRows(IndexWriter openWriter) throws IOException {
        long maxEventId = database.read(tx -> tx.getMaxId(StoredEvent.class));
        List<Long> ids = List.of(0L);
        do {
            ids = findIdsAfter(ids.getLast());
            indexRows(openWriter, ids);
        } while (ids.size() == BATCH_SIZE);
        advanceCheckpoint(openWriter, maxEventId);
    }

    private List<Long> findIdsAfter(long afterId) {
        return database.read(tx -> tx.createQuery(
                        entity,
                        Long.class,
                        "select id from " + entity.getName() + " where id > ?1 order by id",
                        afterId)
                .setMaxResults(BATCH_SIZE)
                .getResultList());
    }

    private void indexRows(IndexWriter openWriter, List<Long> ids) throws IOException {
        if (ids.isEmpty()) {
            return;
        }
        for (var row : database.read(tx -> loadDocuments(tx, ids)).entrySet()) {
            var idTerm = new Term(ID_TERM, row.getKey().toString());
            for (Document document : row.getValue()) {
                document.add(new StringField(ID_TERM, idTerm.bytes(), Field.Store.NO));
                document.add(new LongField(ID, row.getKey(), Field.Store.NO));
            }
            openWriter.updateDocuments(idTerm, row.getValue());
        }
        uncommittedRowCount += ids.size();
    }

    private void advanceCheckpoint(IndexWriter openWriter, long eventId) throws IOException {
        lastEventId = eventId;
        openWriter.setLiveCommitData(
                Map.of(CHECKPOINT_KEY, Long.toString(eventId)).entrySet());
        if (uncommittedRowCount >= ROWS_PER_COMMIT) {
            openWriter.commit();
            uncommittedRowCount = 0;
        }
    }
}
