package org.novaris.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicInteger;
import org.novaris.faults.TcpServer;

/** An SMTP server that only counts messages, to minimize its CPU use. */
final class MailSink {
    private final AtomicInteger messageCount = new AtomicInteger();
    private final TcpServer listener = new TcpServer(this::serveConnection);

    /** Starts listening and returns the port. */
    int start() {
        listener.open();
        return listener.getPort();
    }

    int getMessageCount() {
        return messageCount.get();
    }

    private void serveConnection(Socket socket) throws IOException {
        var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
        var out = socket.getOutputStream();
        out.write("220 sink\r\n".getBytes(ISO_8859_1));
        var inMail = false;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (inMail && line.equals(".")) {
                messageCount.incrementAndGet();
            } else if (inMail) {
                continue;
            }
            inMail = line.equals("DATA");
            out.write((inMail ? "354 Go on\r\n" : line.equals("QUIT") ? "221 Bye\r\n" : "250 OK\r\n")
                    .getBytes(ISO_8859_1));
        }
    }
}
