import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Responds 550 to the recipient {@code failed@}, 451 to {@code deferred@}, and accepts all other mail. */
final class SmtpStub implements AutoCloseable {
    private final ServerSocket listener;

    SmtpStub(int port) throws IOException {
        listener = new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
        Thread.startVirtualThread(this::acceptConnections);
    }

    int getPort() {
        return listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void acceptConnections() {
        try {
            while (true) {
                Socket socket = listener.accept();
                Thread.startVirtualThread(() -> serveConnection(socket));
            }
        } catch (IOException _) {
            // close() has closed the listener.
        }
    }

    private static void serveConnection(Socket socket) {
        try (socket) {
            var input = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
            var output = new PrintStream(socket.getOutputStream(), true, ISO_8859_1);
            output.print("220 localhost\r\n");
            boolean inMessage = false;
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                if (!inMessage || line.equals(".")) {
                    inMessage = line.equals("DATA");
                    output.print(getReply(line) + "\r\n");
                }
            }
        } catch (IOException _) {
            // The client has closed the connection.
        }
    }

    private static String getReply(String command) {
        return switch (command) {
            case "DATA" -> "354 Send the message";
            case "RCPT TO:<failed@example.org>" -> "550 No such user";
            case "RCPT TO:<deferred@example.org>" -> "451 Try again later";
            case "QUIT" -> "221 Closing";
            default -> "250 OK";
        };
    }
}
