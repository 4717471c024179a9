package org.novaris.notification.mail;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.event.PolicyEventData;
import org.novaris.notification.document.DocumentService;
import org.novaris.notification.smtp.MailTransport;
import org.novaris.notification.template.TemplateCatalog;
import org.novaris.platform.messaging.delivery.Delivery;
import org.novaris.platform.messaging.delivery.ReceivedEvent;
import org.novaris.platform.messaging.outbox.EventRenderer;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.platform.trace.RequestLog;

/** Stores one e-mail per event and makes the first attempt to send it. Retries use the stored row, not the message. */
@ApplicationScoped
class MailEventHandler {
    @Inject
    Database database;

    @Inject
    EventRenderer eventRenderer;

    @Inject
    DocumentService documents;

    @Inject
    TemplateCatalog templateCatalog;

    @Inject
    MailComposer composer;

    @Inject
    MailSender sender;

    @Inject
    MailTransport transport;

    @Inject
    RequestLog log;

    void handleEvent(Delivery delivery) {
        ReceivedEvent<Map<String, Object>> received = ReceivedEvent.of(delivery, MailEvent.UNTYPED);
        String type = received.event().type();
        if (!templateCatalog.getTemplates().hasTemplate(MailEvent.getTemplateName(type))) {
            return;
        }
        if (MailEvent.isPolicyEvent(type)) {
            ReceivedEvent<PolicyEventData> policyEvent = ReceivedEvent.of(delivery, PolicyEventData.EVENT);
            byte[] pdf = documents.getOrCreatePdf(policyEvent);
            sendMail(
                    received,
                    new MailEvent(policyEvent.event(), received.event().data()),
                    pdf);
        } else {
            sendMail(
                    received,
                    new MailEvent(
                            delivery.parseEvent(ClaimEventData.EVENT),
                            received.event().data()),
                    null);
        }
    }

    private void sendMail(ReceivedEvent<?> received, MailEvent event, byte @Nullable [] pdf) {
        List<BatchLoader.Key<?, ?>> keys = new ArrayList<>(MailComposer.listKeys(event));
        keys.addAll(List.of(
                received.getEventKey(), received.getDeadLetterKey(), MailRepository.BY_ID.createKey(event.getId())));
        database.write(keys, tx -> storeMail(tx, received, event)).ifPresent(mail -> {
            if (mail.hasUnansweredAttempt()) {
                var _ = sender.deliverMail(mail, pdf);
            } else {
                mail.logState(log, mail.toNotification().status());
            }
        });
    }

    /** Stores the e-mail, leased if it can be sent now. Empty if {@code event} already has an e-mail or needs none. */
    private Optional<StoredMail> storeMail(WriteTransaction tx, ReceivedEvent<?> received, MailEvent event) {
        received.requireStored(tx, eventRenderer);
        if (!tx.findByKey(MailRepository.BY_ID.createKey(event.getId())).isEmpty()
                || received.wasDiscarded(tx, MailSubscription.NOTIFICATIONS)
                || !templateCatalog.appliesTo(tx, event.getTemplateName(), event.getId())) {
            return Optional.empty();
        }
        return composer.createMail(tx, event).map(mail -> {
            transport.findHoldReason().ifPresent(mail::markHeld);
            if (mail.tryBeginAttempt()) {
                sender.getLeases().acquireLease(mail, tx.getWallClockTime());
            }
            tx.insert(mail);
            return mail;
        });
    }
}
