package org.novaris.notification.mail;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.novaris.api.event.Notification;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;

/** The queries on {@link StoredMail}. */
final class MailRepository {
    static final BatchLoader<StoredMail, Long> BY_ID = BatchLoader.createForId(StoredMail.class);

    private MailRepository() {}

    static List<StoredMail> findByEventIds(ReadTransaction tx, Stream<Long> eventIds) {
        return tx.findByColumnValues(StoredMail.class, "id", eventIds.toArray(Long[]::new));
    }

    /** Returns the oldest pending e-mails whose due time is not in the range from {@code now} to {@code maxDueTime}. */
    static List<StoredMail> findDue(ReadTransaction tx, Instant now, Instant maxDueTime, int maxCount) {
        return tx.createEntityQuery(
                        StoredMail.class,
                        "where status = ?1 and (dueAt <= ?2 or dueAt > ?3) order by status, id",
                        Notification.Status.PENDING,
                        now,
                        maxDueTime)
                .setMaxResults(maxCount)
                .getResultList();
    }
}
