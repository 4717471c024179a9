package org.novaris.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/** An SMTP server that records every message, including duplicates, and gives scripted replies per recipient. */
final class ScriptedSmtp {
    /** In a script: receives the whole e-mail, then closes the connection without a reply. */
    static final String DISCONNECT = "disconnect";

    /** In a script: receives the whole e-mail, and replies after {@link #releaseDelayedReply}. */
    static final String DELAY_REPLY = "delay reply";

    private static final String OK = "250 OK";
    private static final Session MIME = Session.getInstance(new Properties());

    private final Map<String, Queue<String>> scripts = new ConcurrentHashMap<>();
    private final Map<String, Queue<byte[]>> received = new ConcurrentHashMap<>();
    private final Queue<String> passwords = new ConcurrentLinkedQueue<>();
    private final Semaphore delayedReplyPermits = new Semaphore(0);
    private volatile String senderReply = OK;
    private final TcpServer tcpServer = new TcpServer(this::serveConnection);

    ScriptedSmtp() {
        tcpServer.open();
    }

    TcpServer getTcpServer() {
        return tcpServer;
    }

    /** Sets the replies to the next attempts for {@code recipient}. Later attempts are accepted. */
    void setReplies(String recipient, String... replies) {
        scripts.put(recipient, new ConcurrentLinkedQueue<>(List.of(replies)));
    }

    void releaseDelayedReply() {
        delayedReplyPermits.release();
    }

    /** Sets the reply to MAIL FROM. */
    void setSenderReply(String reply) {
        senderReply = reply;
    }

    /** Returns the password of each login. */
    List<String> getPasswords() {
        return List.copyOf(passwords);
    }

    List<MimeMessage> getMessagesTo(String recipient) throws MessagingException {
        List<MimeMessage> mail = new ArrayList<>();
        for (byte[] text : received.getOrDefault(recipient, new ArrayDeque<>())) {
            mail.add(new MimeMessage(MIME, new ByteArrayInputStream(text)));
        }
        return mail;
    }

    List<String> getMessageIdsTo(String recipient) throws MessagingException {
        List<String> ids = new ArrayList<>();
        for (MimeMessage mail : getMessagesTo(recipient)) {
            ids.add(mail.getMessageID());
        }
        return ids;
    }

    private void serveConnection(Socket socket) throws IOException, InterruptedException {
        var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
        List<String> recipients = new ArrayList<>();
        String step = OK;
        writeLine(socket, "220 scripted");
        for (String line = in.readLine(); line != null && !line.equals("QUIT"); line = in.readLine()) {
            String reply = OK;
            if (line.startsWith("EHLO")) {
                reply = "250-scripted\r\n250 AUTH PLAIN";
            } else if (line.startsWith("AUTH PLAIN ")) {
                String credentials =
                        new String(Base64.getDecoder().decode(line.substring("AUTH PLAIN ".length())), ISO_8859_1);
                passwords.add(credentials.substring(credentials.lastIndexOf('\0') + 1));
                reply = "235 OK";
            } else if (line.startsWith("MAIL FROM:")) {
                reply = senderReply;
                recipients.clear();
            } else if (line.startsWith("RCPT TO:")) {
                String recipient = line.substring(line.indexOf('<') + 1, line.lastIndexOf('>'));
                step = requireNonNullElse(
                        scripts.getOrDefault(recipient, new ArrayDeque<>()).poll(), OK);
                reply = step.equals(DISCONNECT) || step.equals(DELAY_REPLY) ? OK : step;
                recipients.add(recipient);
            } else if (line.equals("DATA")) {
                writeLine(socket, "354 Go on");
                byte[] mail = readMail(in);
                recipients.forEach(to -> received.computeIfAbsent(to, any -> new ConcurrentLinkedQueue<>())
                        .add(mail));
                if (step.equals(DISCONNECT)) {
                    return;
                }
                if (step.equals(DELAY_REPLY)) {
                    delayedReplyPermits.acquire();
                }
            }
            writeLine(socket, reply);
        }
    }

    /** Throws {@link EOFException} if the connection closes before the terminating dot. */
    private static byte[] readMail(BufferedReader in) throws IOException {
        var mail = new StringBuilder();
        for (String line = in.readLine(); !".".equals(line); line = in.readLine()) {
            if (line == null) {
                throw new EOFException();
            }
            mail.append(line, line.startsWith(".") ? 1 : 0, line.length()).append("\r\n");
        }
        return mail.toString().getBytes(ISO_8859_1);
    }

    private static void writeLine(Socket socket, String line) throws IOException {
        socket.getOutputStream().write((line + "\r\n").getBytes(ISO_8859_1));
    }
}
