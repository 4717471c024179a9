package org.novaris.faults;

import static org.awaitility.Awaitility.await;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.novaris.harness.Ports;

/** A loopback TCP server with one thread per connection. It can be closed and reopened on the same port. */
public final class TcpServer {
    public interface ConnectionHandler {
        void handleConnection(Socket socket) throws IOException, InterruptedException;
    }

    private final int port = Ports.allocatePort();
    private final Set<Socket> connections = ConcurrentHashMap.newKeySet();
    private final ConnectionHandler handler;
    private ServerSocket serverSocket;
    private Thread acceptThread;

    public TcpServer(ConnectionHandler handler) {
        this.handler = handler;
    }

    public int getPort() {
        return port;
    }

    public synchronized void open() {
        if (serverSocket != null && !serverSocket.isClosed()) {
            return;
        }
        try {
            serverSocket = new ServerSocket();
            serverSocket.setReuseAddress(true);
            serverSocket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ServerSocket opened = serverSocket;
        acceptThread = runInBackground(opened, () -> {
            while (!opened.isClosed()) {
                Socket socket = opened.accept();
                socket.setTcpNoDelay(true);
                connections.add(socket);
                runInBackground(socket, () -> handler.handleConnection(socket));
            }
        });
    }

    /** Closes the server socket and all open connections. */
    synchronized void close() throws IOException {
        serverSocket.close();
        await().until(() -> !acceptThread.isAlive());
        for (Socket socket : connections) {
            socket.close();
        }
        connections.clear();
    }

    interface SocketTask {
        void run() throws IOException, InterruptedException;
    }

    /** Runs {@code task} on a daemon thread, then closes {@code socket}. */
    static Thread runInBackground(Closeable socket, SocketTask task) {
        var thread = new Thread(() -> {
            try (socket) {
                task.run();
            } catch (IOException | InterruptedException _) {
                // The peer or close() has closed the socket.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
