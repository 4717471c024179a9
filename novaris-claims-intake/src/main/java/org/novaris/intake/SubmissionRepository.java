package org.novaris.intake;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;

/** The queries on {@link StoredSubmission}. A submission is pending while its {@code sentAt} is not null. */
final class SubmissionRepository {
    private static final BatchLoader<StoredSubmission, UUID> BY_ID =
            BatchLoader.createForColumn(StoredSubmission.class, "id", StoredSubmission::getId, UUID[]::new);

    private SubmissionRepository() {}

    /** Returns the key that a write declares to prefetch the result of {@link #findById}. */
    static BatchLoader.Key<StoredSubmission, UUID> createKey(UUID id) {
        return BY_ID.createKey(id);
    }

    static Optional<StoredSubmission> findById(ReadTransaction tx, UUID id) {
        return tx.findByKey(createKey(id)).stream().findAny();
    }

    /** Compares with the epoch instead of testing for null, so that H2 uses the index on {@code sent_at}. */
    static long countPending(ReadTransaction tx) {
        String query = "select count(*) from StoredSubmission where sentAt > ?1";
        return tx.createQuery(StoredSubmission.class, Long.class, query, Instant.EPOCH)
                .getSingleResult();
    }

    static List<StoredSubmission> findSentBefore(ReadTransaction tx, Instant time, int maxResults) {
        return tx.createEntityQuery(
                        StoredSubmission.class,
                        "where sentAt > ?1 and sentAt < ?2 order by sentAt",
                        Instant.EPOCH,
                        time)
                .setMaxResults(maxResults)
                .getResultList();
    }

    static List<StoredSubmission> findSentAfter(ReadTransaction tx, Instant time, int maxResults) {
        return tx.createEntityQuery(StoredSubmission.class, "where sentAt > ?1 order by sentAt", time)
                .setMaxResults(maxResults)
                .getResultList();
    }
}
