package org.novaris.intake;

import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import org.novaris.platform.messaging.delivery.MessageDispatcher;

/** The replier: registers and assesses each claim on the intake queue, and replies to its {@code JMSReplyTo}. */
@MessageDriven
public class ClaimIntakeMDB implements MessageListener {
    @Inject
    MessageDispatcher dispatcher;

    @Inject
    ClaimRequestHandler handler;

    @Override
    public void onMessage(Message message) {
        dispatcher.dispatchMessage(IntakeSubscriptions.INTAKE, message, handler::handleRequest);
    }
}
