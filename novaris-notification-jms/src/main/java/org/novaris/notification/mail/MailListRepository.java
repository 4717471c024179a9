package org.novaris.notification.mail;

import static java.util.Objects.requireNonNullElse;

import jakarta.data.Limit;
import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.Find;
import jakarta.data.repository.OrderBy;
import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.event.Notification;
import org.novaris.api.ops.MailSelection;
import org.novaris.platform.store.Paging;
import org.novaris.policy.StoredPolicy;

/** The queries that list, count and select {@link StoredMail} for users and operators. */
@Repository
interface MailListRepository {
    /** Replaces a missing upper bound. {@link Instant#MAX} is out of the range of the databases. */
    Instant MAX_INSTANT = Instant.parse("9999-12-31T00:00:00Z");

    String SELECT_IDS =
            "select id from StoredMail where status in :statuses and createdAt >= :since and changedAt <= :until";

    @Query("from StoredMail it where " + StoredPolicy.EVENT_CONDITION)
    @OrderBy("id")
    CursoredPage<StoredMail> findByPolicy(String policyNumber, PageRequest pageRequest);

    @Find
    @OrderBy(value = "id", descending = true)
    CursoredPage<StoredMail> findAll(PageRequest pageRequest);

    /** H2 reads the index on {@code (status, id)} in order only if the query sorts by both columns. */
    @Query("from StoredMail where status = :status and id < :beforeId order by status desc, id desc")
    List<StoredMail> findByStatus(Notification.Status status, long beforeId, Limit limit);

    default Page<StoredMail> findNewestFirst(Notification.@Nullable Status status, Paging paging) {
        return status == null
                ? paging.fetchPage(this::findAll)
                : paging.toPage(findByStatus(
                        status, requireNonNullElse(paging.after(), Long.MAX_VALUE), Limit.of(paging.limit() + 1)));
    }

    @Query("select count(*) from StoredMail where status = :status")
    long countByStatus(Notification.Status status);

    @Query("select count(*), max(changedAt) from StoredMail where status = :status")
    MailService.MailCount summarizeByStatus(Notification.Status status);

    @Query("select id from StoredMail where status = :status")
    List<Long> findIdsByStatus(Notification.Status status, Limit limit);

    @Query(SELECT_IDS + " order by id")
    List<Long> findIds(List<Notification.Status> statuses, Instant since, Instant until);

    @Query(SELECT_IDS + " and id in :eventIds order by id")
    List<Long> findIdsInList(List<Notification.Status> statuses, Instant since, Instant until, List<Long> eventIds);

    default List<Long> findSelectedIds(List<Notification.Status> statuses, MailSelection selection) {
        Instant since = requireNonNullElse(selection.since(), Instant.EPOCH);
        Instant until = requireNonNullElse(selection.until(), MAX_INSTANT);
        return selection.eventIds() == null
                ? findIds(statuses, since, until)
                : findIdsInList(statuses, since, until, selection.eventIds());
    }
}
