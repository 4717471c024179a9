package org.novaris.notification.document;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import org.novaris.platform.messaging.subscription.Subscription;
import org.novaris.policy.publishing.PolicyEventPublisherBean;

/** Declares the subscription of {@link PolicyDocumentGenerationMDB}. */
@Dependent
class DocumentSubscription {
    @Produces
    static final Subscription DOCUMENTS = Subscription.ofEvents(
            "documents",
            "Renders each policy's PDF",
            "novaris-notification-jms",
            PolicyDocumentGenerationMDB.class,
            "jms/novaris/documentEventsQueue",
            PolicyEventPublisherBean.TOPIC_JNDI_NAME);
}
