package org.novaris.notification.smtp;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.AddressException;
import java.time.Duration;
import java.util.Optional;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.event.Notification;
import org.novaris.platform.outbound.DeliveryAttempt;

/** Sends e-mail through the configured mail server, and reports an incomplete configuration or an outage. */
@ApplicationScoped
public class MailTransport {
    private static final Logger LOG = Logger.getLogger(MailTransport.class.getName());

    @Inject
    Config config;

    @Inject
    @ConfigProperty(name = "novaris.mail.from")
    Optional<String> from;

    @Inject
    @ConfigProperty(name = "novaris.insurer.name")
    String insurer;

    private SmtpSettings settings;
    private SmtpClient smtpClient;
    private @Nullable MimeMessageFactory messageFactory;
    private @Nullable String holdReason;

    @PostConstruct
    void createClient() {
        settings = SmtpSettings.from(config);
        smtpClient = new SmtpClient(settings);
        if (settings.host().isEmpty()) {
            holdReason =
                    "Mail is held because there is no mail server. Set NOVARIS_SMTP_HOST and NOVARIS_MAIL_FROM, and restart.";
        } else if (from.isEmpty()) {
            holdReason = "Mail is held because it has no sender address. Set NOVARIS_MAIL_FROM and restart.";
        } else {
            try {
                messageFactory = new MimeMessageFactory(smtpClient.getSession(), from.get(), insurer);
            } catch (AddressException e) {
                holdReason =
                        "Mail is held because NOVARIS_MAIL_FROM=%s is not an e-mail address (%s). Correct it and restart."
                                .formatted(from.get(), e.getMessage());
            }
        }
        findSendingError().ifPresent(LOG::warning);
    }

    @PreDestroy
    void closeConnections() {
        smtpClient.close();
    }

    /** Returns the configuration error that prevents sending, if there is one. */
    public Optional<String> findHoldReason() {
        return Optional.ofNullable(holdReason);
    }

    public void requireConfiguration() {
        if (holdReason != null) {
            throw new Refusal(ProblemType.NO_MAIL_SERVER, holdReason);
        }
    }

    /** Returns the configuration error or outage that prevents sending, if a mail server is configured. */
    public Optional<String> findSendingError() {
        return settings.host().isEmpty() ? Optional.empty() : findHoldReason().or(smtpClient::findOutage);
    }

    /** Returns the timeout of one SMTP command. */
    public Duration getTimeout() {
        return settings.timeout();
    }

    /** Returns the number of e-mails that the configuration, the backoff and the rate limit allow now. */
    public int countAllowedAttempts() {
        return holdReason == null ? smtpClient.countAllowedAttempts() : 0;
    }

    /** Sends {@code mail} with {@code pdf} attached, and blocks until the mail server replies. */
    public DeliveryAttempt sendMail(Notification mail, byte @Nullable [] pdf) {
        try {
            return smtpClient.sendMessage(requireNonNull(messageFactory).createMessage(mail, pdf));
        } catch (MessagingException e) {
            return new DeliveryAttempt(
                    DeliveryAttempt.Result.REJECTED, "The MIME message cannot be created: " + e.getMessage());
        }
    }
}
