package org.novaris.faults;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.CountDownLatch;

/** A loopback TCP proxy that can drop its connections, or stop forwarding without closing them. */
final class FaultInjectingProxy {
    private final TcpServer listener;
    private volatile CountDownLatch resumed = new CountDownLatch(0);

    FaultInjectingProxy(int servicePort) {
        listener = new TcpServer(client -> {
            try (var upstream = new Socket(InetAddress.getLoopbackAddress(), servicePort)) {
                upstream.setTcpNoDelay(true);
                TcpServer.runInBackground(client, () -> forwardBytes(upstream, client));
                forwardBytes(client, upstream);
            }
        });
        listener.open();
    }

    int getPort() {
        return listener.getPort();
    }

    void dropConnections() throws IOException {
        listener.close();
    }

    void suspendForwarding() {
        resumed = new CountDownLatch(1);
    }

    void restoreForwarding() {
        resumed.countDown();
        listener.open();
    }

    private void forwardBytes(Socket from, Socket to) throws IOException, InterruptedException {
        var buffer = new byte[1 << 16];
        InputStream in = from.getInputStream();
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            resumed.await();
            to.getOutputStream().write(buffer, 0, count);
        }
    }
}
