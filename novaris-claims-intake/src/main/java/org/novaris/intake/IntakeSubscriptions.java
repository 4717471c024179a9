package org.novaris.intake;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import org.novaris.platform.messaging.subscription.Subscription;
import org.novaris.policy.publishing.PolicyEventPublisherBean;

/** Declares the subscriptions of {@link ClaimIntakeMDB} and {@link ClaimReassessmentMDB}. */
@Dependent
class IntakeSubscriptions {
    static final String INTAKE_QUEUE = "jms/novaris/claimsIntakeQueue";
    static final String REPLY_QUEUE = "jms/novaris/claimsReplyQueue";
    private static final String MODULE_NAME = "novaris-claims-intake";

    @Produces
    static final Subscription INTAKE = Subscription.ofRequests(
            "intake", "Registers and assesses claims", MODULE_NAME, ClaimIntakeMDB.class, INTAKE_QUEUE, REPLY_QUEUE);

    @Produces
    static final Subscription REASSESSMENT = Subscription.ofEvents(
            "reassessment",
            "Assesses claims again",
            MODULE_NAME,
            ClaimReassessmentMDB.class,
            "jms/novaris/reassessmentEventsQueue",
            PolicyEventPublisherBean.TOPIC_JNDI_NAME);
}
