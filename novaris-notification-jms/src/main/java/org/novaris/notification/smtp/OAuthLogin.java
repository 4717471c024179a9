package org.novaris.notification.smtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Transport;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** XOAUTH2, with an access token from the client credentials grant (RFC 6749, section 4.4). */
final class OAuthLogin implements SmtpLogin {
    private static final Duration EXPIRY_MARGIN = Duration.ofMinutes(1);

    private final String user;
    private final String tokenUrl;
    private final String requestBody;
    private final Duration timeout;
    private volatile @Nullable String cachedToken;
    private long expiryNanos;

    OAuthLogin(String user, String tokenUrl, String clientId, String clientSecret, String scope, Duration timeout) {
        this.user = user;
        this.tokenUrl = tokenUrl;
        this.requestBody = "grant_type=client_credentials&client_id=" + URLEncoder.encode(clientId, UTF_8)
                + "&client_secret=" + URLEncoder.encode(clientSecret, UTF_8)
                + (scope.isEmpty() ? "" : "&scope=" + URLEncoder.encode(scope, UTF_8));
        this.timeout = timeout;
    }

    @Override
    public void connectTransport(Transport transport) throws MessagingException {
        if (user.isEmpty()) {
            throw new MessagingException("OAuth2 requires NOVARIS_SMTP_USER, the address of the sending mailbox.");
        }
        try {
            transport.connect(user, getToken());
        } catch (AuthenticationFailedException e) {
            cachedToken = null;
            throw e;
        }
    }

    private synchronized String getToken() throws MessagingException {
        String token = cachedToken;
        if (token != null && expiryNanos - System.nanoTime() > 0) {
            return token;
        }
        HttpResponse<String> response = requestToken();
        JsonNode body = parseBody(response.body());
        token = body.path("access_token").asString("");
        if (response.statusCode() != 200 || token.isEmpty()) {
            throw new MessagingException("NOVARIS_SMTP_OAUTH_TOKEN_URL returned HTTP %d and no access_token. %s %s"
                    .formatted(
                            response.statusCode(),
                            body.path("error").asString(""),
                            body.path("error_description").asString("")));
        }
        long lifetimeNanos = TimeUnit.SECONDS.toNanos(body.path("expires_in").asLong(0));
        expiryNanos = System.nanoTime() + lifetimeNanos - EXPIRY_MARGIN.toNanos();
        cachedToken = token;
        return token;
    }

    private HttpResponse<String> requestToken() throws MessagingException {
        HttpClient client = HttpClient.newHttpClient();
        try {
            // HttpRequest.timeout would not cover a response whose body stalls.
            return client.sendAsync(createRequest(), HttpResponse.BodyHandlers.ofString())
                    .get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException | IllegalArgumentException e) {
            throw new MessagingException("The request to NOVARIS_SMTP_OAUTH_TOKEN_URL failed: "
                    + SmtpFailureClassifier.getRootCauseMessage(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MessagingException("The request to NOVARIS_SMTP_OAUTH_TOKEN_URL was interrupted.");
        } finally {
            client.shutdownNow();
        }
    }

    private HttpRequest createRequest() throws MessagingException {
        URI uri = URI.create(tokenUrl);
        if (!"https".equalsIgnoreCase(uri.getScheme()) && !SmtpSettings.isLoopback(String.valueOf(uri.getHost()))) {
            throw new MessagingException("NOVARIS_SMTP_OAUTH_TOKEN_URL must begin with https:// off loopback.");
        }
        return HttpRequest.newBuilder(uri)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .header("Accept", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(requestBody))
                .build();
    }

    /** A body that is not JSON, such as a proxy's error page, counts as empty. */
    private static JsonNode parseBody(String body) {
        try {
            return Json.readValue(body, JsonNode.class);
        } catch (JacksonException _) {
            return MissingNode.getInstance();
        }
    }
}
