package org.novaris.notification.smtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.IDNA;
import jakarta.activation.DataHandler;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import jakarta.mail.Session;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.MimePart;
import jakarta.mail.util.ByteArrayDataSource;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.novaris.api.event.Notification;

/** Creates the MIME message of a stored e-mail. All attempts until it is sent use the same {@code Message-ID}. */
final class MimeMessageFactory {
    private static final Pattern PRINTABLE_ASCII = Pattern.compile("[ -~]+");
    private static final int IDNA_OPTIONS = IDNA.NONTRANSITIONAL_TO_ASCII
            | IDNA.USE_STD3_RULES
            | IDNA.CHECK_BIDI
            | IDNA.CHECK_CONTEXTJ
            | IDNA.CHECK_CONTEXTO;

    private final Session session;
    private final InternetAddress from;
    private final String domain;

    MimeMessageFactory(Session session, String from, String insurer) throws AddressException {
        this.session = session;
        var parsed = new InternetAddress(from, false);
        this.from = toAsciiAddress(parsed.getAddress());
        try {
            this.from.setPersonal(requireNonNullElse(parsed.getPersonal(), insurer), UTF_8.name());
        } catch (UnsupportedEncodingException e) {
            throw new UncheckedIOException(e);
        }
        domain = this.from.getAddress().substring(this.from.getAddress().lastIndexOf('@') + 1);
    }

    OutgoingMessage createMessage(Notification mail, byte @Nullable [] pdf) throws MessagingException {
        // Mail clients hide a message with a known Message-ID, so a requested resend gets a new one.
        String resendSuffix = mail.sentAt() == null ? "" : "." + mail.sentAt().toEpochMilli();
        var message = new OutgoingMessage(session, "<" + mail.eventId() + resendSuffix + ".novaris@" + domain + ">");
        message.setFrom(from);
        message.setRecipient(Message.RecipientType.TO, toAsciiAddress(requireNonNull(mail.recipient())));
        message.setSubject(mail.subject(), "UTF-8");
        message.setHeader("Auto-Submitted", "auto-generated");
        if (pdf == null) {
            setPartContent(message, mail.text().getBytes(UTF_8), "text/plain; charset=UTF-8", "quoted-printable");
        } else {
            var text = new MimeBodyPart();
            setPartContent(text, mail.text().getBytes(UTF_8), "text/plain; charset=UTF-8", "quoted-printable");
            var document = new MimeBodyPart();
            setPartContent(document, pdf, "application/pdf", "base64");
            document.setDisposition(Part.ATTACHMENT);
            document.setFileName(mail.policyNumber().value().replaceAll("[^A-Za-z0-9._-]", "_") + ".pdf");
            message.setContent(new MimeMultipart(text, document));
        }
        message.saveChanges();
        return message;
    }

    /** Sets {@code encoding} explicitly, so that Jakarta Mail does not scan {@code content} to choose one. */
    private static void setPartContent(MimePart part, byte[] content, String type, String encoding)
            throws MessagingException {
        part.setDataHandler(new DataHandler(new ByteArrayDataSource(content, type)));
        part.setHeader("Content-Transfer-Encoding", encoding);
    }

    /** SMTP would truncate other characters to ASCII, which can give another person's address. */
    private static InternetAddress toAsciiAddress(String address) throws AddressException {
        int domainIndex = address.lastIndexOf('@') + 1;
        String ascii = address.substring(0, domainIndex) + toAsciiDomain(address.substring(domainIndex));
        if (!PRINTABLE_ASCII.matcher(ascii).matches()) {
            throw new AddressException("the part before the @ must be ASCII");
        }
        return new InternetAddress(ascii, true);
    }

    /** IDNA2008. {@code java.net.IDN} implements IDNA2003, which maps straße.example to strasse.example. */
    private static String toAsciiDomain(String domain) throws AddressException {
        if (PRINTABLE_ASCII.matcher(domain).matches()) {
            return domain;
        }
        var info = new IDNA.Info();
        StringBuilder ascii = IDNA.getUTS46Instance(IDNA_OPTIONS).nameToASCII(domain, new StringBuilder(), info);
        if (info.hasErrors()) {
            throw new AddressException("the domain is not valid under IDNA2008: " + info.getErrors());
        }
        return ascii.toString();
    }
}
