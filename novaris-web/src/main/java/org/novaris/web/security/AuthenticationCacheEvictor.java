package org.novaris.web.security;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import javax.management.ObjectName;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.platform.time.TaskScheduler;

/**
 * Clears Liberty's authentication cache periodically, so that a change in an LDAP directory applies to active callers.
 * The cache's own timeout counts only idle time.
 */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class AuthenticationCacheEvictor {
    private static final String MBEAN_NAME =
            "WebSphere:service=com.ibm.websphere.security.authentication.cache.DeleteAuthCache";

    @Inject
    TaskScheduler scheduler;

    @Inject
    @ConfigProperty(name = "novaris.auth.cache.seconds")
    int intervalSeconds;

    @PostConstruct
    void startEviction() {
        if (intervalSeconds < 1) {
            throw new IllegalArgumentException(
                    "NOVARIS_AUTH_CACHE_SECONDS must be at least 1, but is " + intervalSeconds + ".");
        }
        scheduler.scheduleTask("authentication cache eviction", Duration.ofSeconds(intervalSeconds), () -> {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(new ObjectName(MBEAN_NAME), "removeAllEntries", new Object[0], new String[0]);
        });
    }
}
