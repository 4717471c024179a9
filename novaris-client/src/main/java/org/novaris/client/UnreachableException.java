package org.novaris.client;

import java.net.URI;

/** Signals that no response was received after all retries. A change that was sent may or may not have been applied. */
public final class UnreachableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnreachableException(URI server, Exception cause) {
        super("No response from " + server + " (" + cause + ").", cause);
    }
}
