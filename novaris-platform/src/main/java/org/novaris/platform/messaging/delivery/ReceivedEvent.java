package org.novaris.platform.messaging.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;
import org.novaris.api.event.CloudEvent;
import org.novaris.api.ops.DeadLetter;
import org.novaris.platform.messaging.outbox.EventRenderer;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.messaging.subscription.Subscription;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;
import tools.jackson.core.type.TypeReference;

/**
 * An event parsed from a message. Other programs can send to the topic, and the broker can outlive a restore of the
 * database, so a subscriber calls {@link #requireStored} before it changes anything.
 *
 * @param json the message's body
 * @param origin the message's {@code origin} property, which selectors use
 */
public record ReceivedEvent<T>(
        CloudEvent<T> event, String json, @Nullable String origin) {
    private static final BatchLoader<StoredEvent, Long> STORED_EVENTS = BatchLoader.createForId(StoredEvent.class);

    public static <T> ReceivedEvent<T> of(Delivery delivery, TypeReference<CloudEvent<T>> type) {
        return new ReceivedEvent<>(
                delivery.parseEvent(type),
                new String(delivery.getBody(), UTF_8),
                delivery.properties().get("origin"));
    }

    public long getId() {
        return Long.parseLong(event.id());
    }

    /** Returns the prefetch key for {@link #requireStored}. */
    public BatchLoader.Key<StoredEvent, Long> getEventKey() {
        return STORED_EVENTS.createKey(getId());
    }

    /** Returns the prefetch key for {@link #wasDiscarded}. */
    public BatchLoader.Key<StoredDeadLetter, String> getDeadLetterKey() {
        return StoredDeadLetter.BY_EVENT_ID.createKey(event.id());
    }

    /** Throws a {@link Refusal}, which makes the message a dead letter, unless the database holds this event. */
    public void requireStored(ReadTransaction tx, EventRenderer renderer) {
        if (tx.findByKey(getEventKey()).stream()
                .noneMatch(stored -> stored.getOrigin().equals(origin) && renderer.isPublishedAs(tx, stored, json))) {
            throw Refusal.ofMalformedRequest("The database holds no event with this id, body and origin."
                    + " Another program sent it, or the database was restored to an earlier state.");
        }
    }

    /** Returns true if an operator discarded the newest dead letter that {@code subscription} has for this event. */
    public boolean wasDiscarded(ReadTransaction tx, Subscription subscription) {
        return tx.findByKey(getDeadLetterKey()).stream()
                .filter(letter -> letter.getSource().equals(subscription.name())
                        && isBodyOfEvent(tx, letter.toDeadLetter().body()))
                .max(Comparator.comparingLong(StoredDeadLetter::getId))
                .filter(letter -> letter.toDeadLetter().status() == DeadLetter.Status.DISCARDED)
                .isPresent();
    }

    /** A dead letter's {@code body} may be truncated, and a replay is rendered again, so {@code json} may differ from it. */
    private boolean isBodyOfEvent(ReadTransaction tx, String body) {
        return json.startsWith(body.replaceFirst("\uFFFD$", ""))
                || tx.findByKey(getEventKey()).stream().anyMatch(stored -> stored.hasDigestOf(body));
    }
}
