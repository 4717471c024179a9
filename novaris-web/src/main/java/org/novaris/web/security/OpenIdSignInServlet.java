package org.novaris.web.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.websphere.security.WSSecurityException;
import com.ibm.websphere.security.auth.WSSubject;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.api.Json;
import tools.jackson.databind.JsonNode;

/**
 * Signs a browser in with Liberty's OpenID Connect client, which the operator configures for {@link #PATH}. Liberty
 * redirects the first request to the provider, and authenticates the request that follows the provider's callback.
 */
@WebServlet(OpenIdSignInServlet.PATH)
public class OpenIdSignInServlet extends HttpServlet {
    public static final String PATH = "/sign-in/oidc";

    @Inject
    SessionManager sessions;

    @Inject
    @ConfigProperty(name = "novaris.oidc.name")
    Optional<String> providerName;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        // Liberty would also accept a password or a bearer token here, which would bypass the sign-in rate limit.
        if (providerName.isEmpty() || request.getHeader(HttpHeaders.AUTHORIZATION) != null) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
        } else if (request.authenticate(response)) {
            sessions.signInWithIdToken(request, readIdTokenExpiry());
            response.setStatus(HttpServletResponse.SC_SEE_OTHER);
            response.setHeader(HttpHeaders.LOCATION, ReturnUrls.toLocalUrl(request.getParameter("next")));
        }
    }

    /** Liberty has validated the ID token and stored it in a map among the subject's private credentials. */
    private static Instant readIdTokenExpiry() throws ServletException {
        try {
            String idToken = WSSubject.getCallerSubject().getPrivateCredentials().stream()
                    .map(credential -> credential instanceof Map<?, ?> tokens ? (String) tokens.get("id_token") : null)
                    .filter(Objects::nonNull)
                    .findAny()
                    .orElseThrow(() -> new ServletException("openidConnectClient requires includeIdTokenInSubject."));
            var claims = new String(Base64.getUrlDecoder().decode(idToken.split("\\.", 3)[1]), UTF_8);
            return Instant.ofEpochSecond(
                    Json.readValue(claims, JsonNode.class).required("exp").asLong());
        } catch (WSSecurityException e) {
            throw new ServletException(e);
        }
    }
}
