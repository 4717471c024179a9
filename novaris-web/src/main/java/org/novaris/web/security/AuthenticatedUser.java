package org.novaris.web.security;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.EntityTags;
import org.novaris.platform.request.IdempotencyKey;

/** The account and roles of a request, whether they come from an {@code Authorization} header or a console session. */
public record AuthenticatedUser(String name, Set<Role> roles) {
    static final String REQUEST_ATTRIBUTE = AuthenticatedUser.class.getName();

    /** Reads the caller that Liberty has authenticated on the current thread. */
    public static AuthenticatedUser fromContainer(HttpServletRequest request) {
        Set<Role> roles = EnumSet.allOf(Role.class);
        roles.removeIf(role -> !request.isUserInRole(role.toString()));
        return new AuthenticatedUser(request.getUserPrincipal().getName(), Collections.unmodifiableSet(roles));
    }

    /** Returns the user that has been attached to {@code request}, or empty if the request is anonymous. */
    public static Optional<AuthenticatedUser> findUser(HttpServletRequest request) {
        return Optional.ofNullable((AuthenticatedUser) request.getAttribute(REQUEST_ATTRIBUTE));
    }

    /** Returns the caller of an authenticated {@code request}, with {@code key} and the {@code If-Match} header. */
    public static Caller createCaller(HttpServletRequest request, @Nullable IdempotencyKey key) {
        AuthenticatedUser user = findUser(request).orElseThrow();
        List<String> ifMatch = Collections.list(request.getHeaders(EntityTags.IF_MATCH));
        return new Caller(user.name, user.roles, key, ifMatch.isEmpty() ? null : String.join(",", ifMatch));
    }

    public void attachToRequest(HttpServletRequest request) {
        request.setAttribute(REQUEST_ATTRIBUTE, this);
    }
}
