package org.novaris.platform.trace;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** The id of the request that the current thread is processing. Writes, events and messages propagate it. */
public final class RequestId {
    /** The name of the JMS message property that holds the id. */
    public static final String PROPERTY = "requestId";

    /** The id of background work that no request has caused. */
    public static final String NONE = "-";

    private static final ThreadLocal<String> CURRENT = ThreadLocal.withInitial(() -> NONE);

    private RequestId() {}

    public static String generateId() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    public static String getCurrent() {
        return CURRENT.get();
    }

    /** The caller must reset the id to {@link #NONE} when it has processed the request. */
    public static void setCurrent(String id) {
        CURRENT.set(id);
    }
}
