package org.novaris.intake;

import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import org.novaris.platform.messaging.delivery.MessageDispatcher;

/** Stores each partner's claim in the database on arrival. It cannot be paused, and its dead letters belong to intake. */
@MessageDriven
public class PartnerClaimMDB implements MessageListener {
    @Inject
    MessageDispatcher dispatcher;

    @Inject
    PartnerClaimHandler handler;

    @Override
    public void onMessage(Message message) {
        dispatcher.dispatchMessage(IntakeSubscriptions.INTAKE, message, handler::acceptClaim);
    }
}
