package org.novaris.intake;

import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import org.novaris.api.event.PolicyEventData;
import org.novaris.claims.reassessment.ReassessmentService;
import org.novaris.platform.messaging.delivery.MessageDispatcher;

/** Reassesses the claims that a policy change affects, such as a back-dated endorsement or a term entered late. */
@MessageDriven
public class ClaimReassessmentMDB implements MessageListener {
    @Inject
    MessageDispatcher dispatcher;

    @Inject
    ReassessmentService reassessments;

    @Override
    public void onMessage(Message message) {
        dispatcher.dispatchEvent(
                IntakeSubscriptions.REASSESSMENT,
                message,
                PolicyEventData.EVENT,
                reassessments::reassessAffectedClaims);
    }
}
