package org.novaris.notification.smtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** An SMTP server on loopback with a configurable reply to each command. The end of the content is the command ".". */
final class SmtpStub implements AutoCloseable {
    static final String NO_REPLY = "no reply";
    static final String DISCONNECT = "disconnect";

    final Map<String, String> repliesByVerb = new ConcurrentHashMap<>(
            Map.of("EHLO", "250-stub\r\n250 AUTH PLAIN XOAUTH2", "AUTH", "235 OK", "DATA", "354 Continue"));

    private final List<String> commands = new CopyOnWriteArrayList<>();
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

    SmtpStub() throws IOException {
        Thread.startVirtualThread(this::acceptConnection);
    }

    int getPort() {
        return listener.getLocalPort();
    }

    List<String> listCommands(String verb) {
        return commands.stream().filter(command -> command.startsWith(verb)).toList();
    }

    private void acceptConnection() {
        try (Socket socket = listener.accept()) {
            Thread.startVirtualThread(this::acceptConnection);
            answerCommands(
                    new Scanner(socket.getInputStream(), UTF_8),
                    new PrintStream(socket.getOutputStream(), true, UTF_8));
        } catch (IOException _) {
            // The test has closed the listener.
        }
    }

    private void answerCommands(Scanner in, PrintStream out) {
        out.print("220 stub\r\n");
        String reply = "";
        while (!reply.equals(DISCONNECT) && in.hasNextLine()) {
            String line = in.nextLine();
            if (!reply.startsWith("354") || line.equals(".")) {
                commands.add(line);
                reply = repliesByVerb.getOrDefault(line.split(" ", 2)[0], "250 OK");
                if (!reply.equals(NO_REPLY) && !reply.equals(DISCONNECT)) {
                    out.print(reply + "\r\n");
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
