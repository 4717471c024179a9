package org.novaris.common.net;

import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Resolves host names to decide whether a connection requires TLS. */
public final class Hosts {
    private Hosts() {}

    /** Returns whether {@code host} resolves to a loopback address. An unresolvable name, such as "*", does not. */
    public static boolean isLoopback(String host) {
        InetAddress address = new InetSocketAddress(host, 0).getAddress();
        return address != null && address.isLoopbackAddress();
    }
}
