package org.novaris.notification.smtp;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicReference;
import javax.net.SocketFactory;

/**
 * Creates sockets with {@code TCP_NODELAY}. Jakarta Mail sends an e-mail with an attachment in several writes, and
 * Nagle's algorithm would delay the last one by 40 ms. Jakarta Mail requests only unconnected sockets.
 */
final class TcpNoDelaySocketFactory extends SocketFactory {
    /** Receives the socket of the connection that the caller opens, which Jakarta Mail does not expose. */
    static final ScopedValue<AtomicReference<Socket>> CREATED_SOCKET = ScopedValue.newInstance();

    @Override
    public Socket createSocket() throws IOException {
        var socket = new Socket();
        socket.setTcpNoDelay(true);
        CREATED_SOCKET.get().set(socket);
        return socket;
    }

    @Override
    public Socket createSocket(String host, int port) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
        throw new UnsupportedOperationException();
    }
}
