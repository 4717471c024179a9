package org.novaris.notification.mail;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import org.novaris.platform.messaging.subscription.Subscription;
import org.novaris.policy.publishing.PolicyEventPublisherBean;

/** Declares the subscription of {@link CustomerNotificationMDB}. */
@Dependent
class MailSubscription {
    @Produces
    static final Subscription NOTIFICATIONS = Subscription.ofEvents(
            "notifications",
            "Writes to the policyholder",
            "novaris-notification-jms",
            CustomerNotificationMDB.class,
            "jms/novaris/notificationEventsQueue",
            PolicyEventPublisherBean.TOPIC_JNDI_NAME);
}
