package org.novaris.harness;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Allocates ports above {@code -Dnovaris.test.ports}, which is Arquillian's port. They must stay below 32768, where the
 * ephemeral port range begins.
 */
public final class Ports {
    private static final int PORTS_PER_FORK = 500;
    private static final AtomicInteger LAST_PORT = new AtomicInteger(Integer.getInteger("novaris.test.ports", 21000)
            + PORTS_PER_FORK * Integer.getInteger("novaris.test.fork", 0));

    private Ports() {}

    public static int allocatePort() {
        return LAST_PORT.incrementAndGet();
    }
}
