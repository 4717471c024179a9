package org.novaris.web.health;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.novaris.platform.messaging.subscription.ListenerLifecycleManager;

/**
 * Reports DOWN while the messaging configuration in {@code server.xml} is invalid. The endpoint is unauthenticated, so
 * only the log and the console give the cause.
 */
@Readiness
@ApplicationScoped
class MessagingConfigurationCheck implements HealthCheck {
    @Inject
    ListenerLifecycleManager listenerLifecycle;

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("wiring")
                .status(listenerLifecycle.getReadinessErrors().isEmpty())
                .build();
    }
}
