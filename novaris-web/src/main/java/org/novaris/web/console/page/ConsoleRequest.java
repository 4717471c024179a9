package org.novaris.web.console.page;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.security.AuthenticatedUser;

/** The context of the current request, for controllers and templates. */
@RequestScoped
public class ConsoleRequest {
    private static final DateTimeFormatter TIME_FORMAT =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH);
    private static final String FLASH_MESSAGE_ATTRIBUTE = "flashMessage";

    @Inject
    HttpServletRequest request;

    @Inject
    FormFields form;

    @Inject
    Clock clock;

    public boolean isPost() {
        return request.getMethod().equals("POST");
    }

    /** Returns whether htmx sent the request, in which case the response updates a part of the current page. */
    public boolean isHtmx() {
        return request.getHeader("HX-Request") != null;
    }

    /** Returns the path and query of the request. */
    public String getUrl() {
        return request.getRequestURI() + (request.getQueryString() == null ? "" : "?" + request.getQueryString());
    }

    public boolean isSignedIn() {
        return AuthenticatedUser.findUser(request).isPresent();
    }

    public String getAccount() {
        return AuthenticatedUser.findUser(request).orElseThrow().name();
    }

    /** Decides only what a page shows. Each operation checks the caller's role itself. */
    public boolean hasRole(Role role) {
        return AuthenticatedUser.findUser(request)
                .filter(user -> user.roles().contains(role))
                .isPresent();
    }

    public boolean isClaimsStaff() {
        return hasRole(Role.ADJUSTER) || hasRole(Role.SUPERVISOR);
    }

    /** Returns the signed-in caller, with the idempotency key of the form. */
    public Caller getCaller() {
        return getCaller("");
    }

    /** Like {@link #getCaller()}, for a form that makes several changes, each with its own {@code keySuffix}. */
    public Caller getCaller(String keySuffix) {
        return AuthenticatedUser.createCaller(request, form.getIdempotencyKey(keySuffix));
    }

    /** Returns the business date. */
    public LocalDate getToday() {
        return LocalDate.now(clock);
    }

    /** Formats {@code instant} in the business time zone. */
    public String formatTime(Instant instant) {
        return TIME_FORMAT.format(instant.atZone(clock.getZone()));
    }

    void setFlashMessage(String message) {
        request.getSession().setAttribute(FLASH_MESSAGE_ATTRIBUTE, message);
    }

    /** Removes the flash message from the session and returns it. An htmx request leaves it for the next full page. */
    public @Nullable String takeFlashMessage() {
        HttpSession session = request.getSession(false);
        if (session != null && !isHtmx() && session.getAttribute(FLASH_MESSAGE_ATTRIBUTE) instanceof String message) {
            session.removeAttribute(FLASH_MESSAGE_ATTRIBUTE);
            return message;
        }
        return null;
    }
}
