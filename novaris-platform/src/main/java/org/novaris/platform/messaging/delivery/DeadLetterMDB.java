package org.novaris.platform.messaging.delivery;

import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** Moves expired and undeliverable messages from the broker's dead-letter queues into the dead-letter table. */
@MessageDriven
public class DeadLetterMDB implements MessageListener {
    @Inject
    MessageDispatcher dispatcher;

    @Override
    public void onMessage(Message message) {
        dispatcher.dispatchDeadLetter(message);
    }
}
