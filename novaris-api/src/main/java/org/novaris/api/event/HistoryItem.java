package org.novaris.api.event;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Entry;

/**
 * One event in a claim's history.
 *
 * @param type the event type, such as {@code claim.paid}
 * @param note the reason, the note's text or the attachment's file name
 * @param assessment present if the event assessed the claim
 * @param transaction the ledger entry that the event created or decided
 * @param notification the e-mail that notified the customer of the event
 */
public record HistoryItem(
        String eventId,
        String type,
        Instant recordedAt,
        String recordedBy,
        @Nullable String note,
        @Nullable Assessment assessment,
        @Nullable Entry transaction,
        @Nullable Notification notification) {

    public HistoryItem withNotification(@Nullable Notification mail) {
        return new HistoryItem(eventId, type, recordedAt, recordedBy, note, assessment, transaction, mail);
    }
}
