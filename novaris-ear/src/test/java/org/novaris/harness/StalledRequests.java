package org.novaris.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Connections whose client stops sending its request, or does not read its response. */
public final class StalledRequests implements AutoCloseable {
    private final List<Socket> sockets = new ArrayList<>();

    /** Each request announces 10,000 bytes and sends one. */
    public void openPosts(ApiClient api, String path, String contentType, int count) throws IOException {
        openRequests(api, "POST " + path, "Content-Type: " + contentType + "\r\nContent-Length: 10000\r\n\r\n-", count);
    }

    /** The response must exceed the socket buffers for the server's write to block. */
    public void openGets(ApiClient api, String path, int count) throws IOException {
        openRequests(api, "GET " + path, "\r\n", count);
    }

    /** Counts the connections on which the server has begun a response. */
    public int countResponses() throws IOException {
        int responseCount = 0;
        for (Socket socket : sockets) {
            responseCount += socket.getInputStream().available() > 0 ? 1 : 0;
        }
        return responseCount;
    }

    private void openRequests(ApiClient api, String methodAndPath, String suffix, int count) throws IOException {
        var request = new StringBuilder(methodAndPath + " HTTP/1.1\r\nHost: localhost\r\n");
        api.headers().forEach((name, value) -> request.append(name + ": " + value + "\r\n"));
        byte[] bytes = request.append(suffix).toString().getBytes(UTF_8);
        for (int index = 0; index < count; index++) {
            var socket = new Socket();
            sockets.add(socket);
            socket.setReceiveBufferSize(4096);
            socket.connect(
                    new InetSocketAddress(api.server().getHost(), api.server().getPort()));
            socket.getOutputStream().write(bytes);
        }
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
