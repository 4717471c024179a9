package org.novaris.platform.messaging.subscription;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Locale;
import org.novaris.api.messaging.SubscriberStatus;

/** Records who last paused or resumed a subscriber. Every server polls these rows. */
@Entity
@Table(name = "pause")
public class SubscriberState {
    /** The subscription's name in upper case. */
    @Id
    @Column(name = "subscriber")
    private String id;

    @Column(name = "paused")
    private boolean paused;

    @Column(name = "changed_by")
    private String changedBy;

    @Column(name = "changed_at")
    private Instant changedAt;

    SubscriberState() {}

    SubscriberState(Subscription subscription, boolean paused, String changedBy, Instant changedAt) {
        this.id = toId(subscription);
        this.paused = paused;
        this.changedBy = changedBy;
        this.changedAt = changedAt;
    }

    SubscriberStatus toSubscriberStatus() {
        return new SubscriberStatus(id.toLowerCase(Locale.ROOT), paused, changedBy, changedAt);
    }

    static String toId(Subscription subscription) {
        return subscription.name().toUpperCase(Locale.ROOT);
    }
}
