package org.novaris.notification.document;

import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import org.novaris.api.event.PolicyEventData;
import org.novaris.platform.messaging.delivery.MessageDispatcher;

/** Generates one PDF per policy event. Idempotent on the event id. */
@MessageDriven
public class PolicyDocumentGenerationMDB implements MessageListener {
    @Inject
    MessageDispatcher dispatcher;

    @Inject
    DocumentService documents;

    @Override
    public void onMessage(Message message) {
        dispatcher.dispatchEvent(
                DocumentSubscription.DOCUMENTS, message, PolicyEventData.EVENT, documents::getOrCreatePdf);
    }
}
