package org.novaris.notification.smtp;

import jakarta.mail.MessagingException;
import java.time.Instant;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.Notification;
import org.novaris.platform.outbound.DeliveryAttempt;

/** Sends a short e-mail as {@link MailTransport} does. */
final class TestMail {
    static final String SENDER = "claims@insurer.example";

    private TestMail() {}

    static DeliveryAttempt sendMail(SmtpClient client, String recipient) throws MessagingException {
        return sendMail(client, SENDER, recipient);
    }

    static DeliveryAttempt sendMail(SmtpClient client, String sender, String recipient) throws MessagingException {
        var mail = new Notification(
                "1",
                "claim.registered",
                new PolicyNumber("P-1"),
                recipient,
                Notification.Status.PENDING,
                0,
                null,
                "Subject",
                "Text",
                null,
                Instant.EPOCH,
                null);
        return client.sendMessage(
                new MimeMessageFactory(client.getSession(), sender, "Insurer").createMessage(mail, null));
    }
}
