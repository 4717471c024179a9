package org.novaris.web.security;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.novaris.web.security.AccountRegistry.CredentialVersion;
import org.novaris.web.security.AccountRegistry.DirectoryVersion;

/**
 * Creates and validates console sessions. A session stores no password or token. It ends when its account is removed or
 * gets a new password, or when its OpenID Connect ID token expires.
 */
@ApplicationScoped
public class SessionManager {
    private static final Logger LOG = Logger.getLogger(SessionManager.class.getName());
    private static final String SESSION_ATTRIBUTE = Login.class.getName();

    /** A directory may not reveal a new password or a lockout, so its sessions must not last indefinitely. */
    private static final Duration MAX_DIRECTORY_SESSION_DURATION = Duration.ofHours(10);

    private sealed interface Login {
        AuthenticatedUser user();
    }

    /** The times are the {@code System.nanoTime()} of the sign-in, and of the last load of the roles of {@code user}. */
    private record PasswordLogin(AuthenticatedUser user, CredentialVersion version, long signInNanos, long loadedNanos)
            implements Login {}

    private record OpenIdLogin(AuthenticatedUser user, Instant expiry) implements Login {}

    @Inject
    AccountRegistry registry;

    @Inject
    Clock clock;

    @Inject
    @ConfigProperty(name = "novaris.auth.cache.seconds")
    int cacheSeconds;

    /** Ends the current session, and returns whether {@code password} is valid and a new session has started. */
    public boolean signInWithPassword(HttpServletRequest request, String account, String password) {
        endSession(request);
        if (account.isEmpty() || password.isEmpty()) {
            return false;
        }
        try {
            request.login(account, password);
            String name = request.getUserPrincipal().getName();
            CredentialVersion version = registry.readCredentialVersion(name);
            // The login may have matched a cached password, which must not start a session with the new version.
            registry.verifyCurrentPassword(name, password, version);
            storeLogin(request, loadLogin(request, name, version, System.nanoTime()));
            return true;
        } catch (ServletException | IOException | GeneralSecurityException e) {
            LOG.log(Level.FINE, "A console sign-in failed.", e);
            return false;
        }
    }

    /** Replaces the current session with one for the caller that Liberty has authenticated with an ID token. */
    void signInWithIdToken(HttpServletRequest request, Instant expiry) {
        var login = new OpenIdLogin(AuthenticatedUser.fromContainer(request), expiry);
        endSession(request);
        storeLogin(request, login);
    }

    /** Attaches the session's user to {@code request} and returns true, or ends the session if it is no longer valid. */
    public boolean resumeSession(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session == null) {
            return false;
        }
        try {
            Login login = switch (session.getAttribute(SESSION_ATTRIBUTE)) {
                case PasswordLogin passwordLogin -> revalidateLogin(request, passwordLogin);
                case OpenIdLogin openIdLogin when clock.instant().isBefore(openIdLogin.expiry()) -> openIdLogin;
                case null, default -> null;
            };
            if (login == null) {
                session.invalidate();
                return false;
            }
            session.setAttribute(SESSION_ATTRIBUTE, login);
            login.user().attachToRequest(request);
            return true;
        } catch (IllegalStateException _) {
            // A concurrent sign-out has invalidated the session.
            return false;
        }
    }

    public void endSession(HttpServletRequest request) {
        request.removeAttribute(AuthenticatedUser.REQUEST_ATTRIBUTE);
        Optional.ofNullable(request.getSession(false)).ifPresent(HttpSession::invalidate);
    }

    /**
     * Returns null if the account has been removed or has a new password. The accounts file is read for every request,
     * but the directory and the roles only once per {@code cacheSeconds}.
     */
    private @Nullable PasswordLogin revalidateLogin(HttpServletRequest request, PasswordLogin login) {
        boolean isStale =
                Duration.ofNanos(System.nanoTime() - login.loadedNanos()).toSeconds() >= cacheSeconds;
        if (login.version() instanceof DirectoryVersion) {
            if (System.nanoTime() - login.signInNanos() > MAX_DIRECTORY_SESSION_DURATION.toNanos()) {
                return null;
            }
            if (!isStale) {
                return login;
            }
        }
        String name = login.user().name();
        try {
            if (!registry.readCredentialVersion(name).equals(login.version())) {
                return null;
            }
            return isStale ? loadLogin(request, name, login.version(), login.signInNanos()) : login;
        } catch (IOException | GeneralSecurityException e) {
            LOG.log(Level.FINE, "The account of a console session cannot be loaded.", e);
            return null;
        }
    }

    private PasswordLogin loadLogin(
            HttpServletRequest request, String name, CredentialVersion version, long signInNanos)
            throws GeneralSecurityException {
        return new PasswordLogin(registry.loadUser(request, name), version, signInNanos, System.nanoTime());
    }

    private static void storeLogin(HttpServletRequest request, Login login) {
        request.getSession().setAttribute(SESSION_ATTRIBUTE, login);
        login.user().attachToRequest(request);
    }
}
