package org.novaris.platform.messaging.delivery;

import jakarta.data.Limit;
import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.Find;
import jakarta.data.repository.OrderBy;
import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;
import java.time.Instant;
import java.util.List;
import org.hibernate.query.range.Range;
import org.novaris.api.Page;
import org.novaris.api.ops.DeadLetter;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.Ranges;

/** The queries for {@link StoredDeadLetter}. */
@Repository
interface DeadLetterRepository {
    @Query("where source = :source and messageId = :messageId")
    List<StoredDeadLetter> findByMessageId(String source, String messageId);

    /** H2 reads the index on {@code (status, id)} in order only if the query sorts by both columns. */
    @Find
    @OrderBy(value = "status", descending = true)
    @OrderBy(value = "id", descending = true)
    CursoredPage<StoredDeadLetter> findNewestFirst(
            DeadLetter.Status status,
            Range<Long> id,
            Range<String> source,
            Range<String> cause,
            Range<Instant> failedAt,
            PageRequest pageRequest);

    default Page<StoredDeadLetter> findSelected(
            DeadLetter.Status status, DeadLetter.Selection selection, Paging paging) {
        return paging.fetchPage(
                pageRequest -> findNewestFirst(
                        status,
                        Ranges.ofValues(Long.class, selection.ids()),
                        Ranges.ofValue(String.class, selection.source()),
                        Ranges.ofValue(String.class, selection.cause()),
                        Ranges.ofMaximum(selection.until()),
                        pageRequest),
                status);
    }

    @Query("where status = :status and resolvedAt >= :since and source in :sources")
    @OrderBy("id")
    CursoredPage<StoredDeadLetter> findResolvedSince(
            DeadLetter.Status status, Instant since, List<String> sources, PageRequest pageRequest);

    @Query("""
            select source, cause, count(*), max(failedAt) from StoredDeadLetter
            where status = :status group by source, cause order by count(*) desc""")
    List<DeadLetter.Group> findLargestGroups(DeadLetter.Status status, Limit limit);
}
