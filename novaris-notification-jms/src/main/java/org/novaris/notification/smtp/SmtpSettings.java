package org.novaris.notification.smtp;

import java.time.Duration;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.config.Secrets;

/**
 * The connection settings of the mail server.
 *
 * @param host empty if there is no mail server
 * @param timeout for connecting, for each write, and for each reply except that to the content
 * @param messagesPerMinute 0 for no limit
 */
record SmtpSettings(
        String host,
        int port,
        @Nullable SmtpLogin login,
        int connectionCount,
        Duration timeout,
        int messagesPerMinute) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[?::1]?");

    /** Reads the {@code novaris.smtp} variables. */
    static SmtpSettings from(Config config) {
        Duration timeout = Duration.ofSeconds(config.getValue("novaris.smtp.timeout.seconds", Integer.class));
        return new SmtpSettings(
                readString(config, "host"),
                config.getValue("novaris.smtp.port", Integer.class),
                readLogin(config, timeout),
                config.getValue("novaris.smtp.connections", Integer.class),
                timeout,
                config.getValue("novaris.smtp.messages.per.minute", Integer.class));
    }

    private static @Nullable SmtpLogin readLogin(Config config, Duration timeout) {
        String user = readString(config, "user");
        String tokenUrl = readString(config, "oauth.token.url");
        if (!tokenUrl.isEmpty()) {
            return new OAuthLogin(
                    user,
                    tokenUrl,
                    readString(config, "oauth.client.id"),
                    Secrets.readSecret("novaris.smtp.oauth.client.secret"),
                    readString(config, "oauth.scope"),
                    timeout);
        }
        return user.isEmpty() ? null : new SmtpLogin.Password(user, Secrets.readSecret("novaris.smtp.password"));
    }

    private static String readString(Config config, String suffix) {
        return config.getOptionalValue("novaris.smtp." + suffix, String.class).orElse("");
    }

    static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }
}
