package org.novaris.platform.messaging.outbox;

/** A priority class of events. Each has its own cursor and publisher, so live events never wait for bulk events. */
public enum Lane {
    /** The events of REST, the console and partners, when they are first published. */
    LIVE,
    /** The events of imports and upgrades, and every event that is published again. */
    BULK;

    static Lane of(String origin) {
        return origin.equals(Author.LIVE_ORIGIN) ? LIVE : BULK;
    }
}
