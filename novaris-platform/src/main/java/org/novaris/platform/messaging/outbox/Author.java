package org.novaris.platform.messaging.outbox;

import org.novaris.platform.request.Caller;

/** The account that made a change, and its origin. Selectors use {@code origin} to send no mail for imports. */
public record Author(String account, String origin) {
    static final String LIVE_ORIGIN = "api";

    public static final Author SYSTEM = new Author(Caller.SYSTEM, LIVE_ORIGIN);

    /** The author of what a {@code DataUpgrade} changes, which like an import causes no document and no mail. */
    public static final Author UPGRADE = new Author(Caller.SYSTEM, "upgrade");

    public static Author of(Caller caller) {
        return new Author(caller.account(), LIVE_ORIGIN);
    }

    public static Author fromImport(Caller caller) {
        return new Author(caller.account(), "import");
    }
}
