package org.novaris.notification.mail;

import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import org.novaris.platform.messaging.delivery.MessageDispatcher;

/** Sends the customer one e-mail per event that matches the subscription's selector. Idempotent on the event id. */
@MessageDriven
public class CustomerNotificationMDB implements MessageListener {
    @Inject
    MessageDispatcher dispatcher;

    @Inject
    MailEventHandler handler;

    @Override
    public void onMessage(Message message) {
        dispatcher.dispatchMessage(MailSubscription.NOTIFICATIONS, message, handler::handleEvent);
    }
}
