package org.novaris.harness;

import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A real SMTP server on loopback. Give each test its own recipient, so that tests can share one. */
public final class SmtpServer implements AutoCloseable {
    /** The strong reference preserves the log level. At the default level GreenMail logs each new recipient. */
    private static final Logger GREENMAIL = Logger.getLogger("com.icegreen");

    static {
        GREENMAIL.setLevel(Level.WARNING);
    }

    private final int port = Ports.allocatePort();
    private final GreenMail smtp = new GreenMail(createSetup(port));

    public SmtpServer() {
        smtp.start();
    }

    public int getPort() {
        return port;
    }

    /** Returns the messages received so far for {@code address}. */
    public List<MimeMessage> getMessagesTo(String address) {
        return smtp.findReceivedMessages(user -> user.getEmail().equalsIgnoreCase(address), message -> true)
                .toList();
    }

    /** Returns the recipient of every message that has arrived so far. */
    public List<String> getRecipients() throws MessagingException {
        var recipients = new ArrayList<String>();
        for (MimeMessage message : smtp.getReceivedMessages()) {
            recipients.add(((InternetAddress) message.getAllRecipients()[0]).getAddress());
        }
        return recipients;
    }

    /** Waits until at least {@code count} messages have been received for {@code address}. */
    public List<MimeMessage> awaitMessagesTo(String address, int count) {
        return await(count + " e-mails to " + address)
                .atMost(Server.TIMEOUT)
                .until(() -> getMessagesTo(address), arrived -> arrived.size() >= count);
    }

    @Override
    public void close() {
        smtp.stop();
    }

    private static ServerSetup createSetup(int port) {
        var setup = new ServerSetup(port, "127.0.0.1", ServerSetup.PROTOCOL_SMTP);
        setup.setServerStartupTimeout(Server.TIMEOUT.toMillis());
        return setup;
    }
}
