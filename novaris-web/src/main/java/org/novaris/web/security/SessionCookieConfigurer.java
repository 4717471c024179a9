package org.novaris.web.security;

import jakarta.inject.Inject;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.SessionCookieConfig;
import jakarta.servlet.SessionTrackingMode;
import jakarta.servlet.annotation.WebListener;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Sets the name and the {@code Secure} attribute of the session cookie from the server's HTTP settings. */
@WebListener
public class SessionCookieConfigurer implements ServletContextListener {
    @Inject
    @ConfigProperty(name = "novaris.http.port")
    int port;

    @Inject
    @ConfigProperty(name = "novaris.http.tls.port")
    int tlsPort;

    @Inject
    @ConfigProperty(name = "novaris.http.proxies")
    Optional<String> trustedProxies;

    @Override
    public void contextInitialized(ServletContextEvent event) {
        event.getServletContext().setSessionTrackingModes(Set.of(SessionTrackingMode.COOKIE));
        SessionCookieConfig cookie = event.getServletContext().getSessionCookieConfig();
        // A browser shares cookies between the ports of a host, so two servers there would sign each other out.
        cookie.setName("novaris-" + port);
        // A trusted proxy terminates TLS. The attribute does not depend on a header that the proxy could omit.
        cookie.setSecure(tlsPort > 0 || trustedProxies.isPresent());
    }
}
