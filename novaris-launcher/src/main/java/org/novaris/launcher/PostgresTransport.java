package org.novaris.launcher;

import java.util.Properties;
import java.util.stream.Stream;
import org.novaris.common.net.Hosts;
import org.postgresql.Driver;
import org.postgresql.PGProperty;

/** The driver's default, {@code sslmode=prefer}, checks no certificate and falls back to plain text. */
final class PostgresTransport {
    private PostgresTransport() {}

    /**
     * Throws unless every host of {@code url} is a loopback address or the driver verifies the server's certificate.
     */
    static void requireVerifiedTls(String url) {
        Properties settings = Driver.parseURL(url, null);
        if (settings == null) {
            throw new CommandException(
                    "NOVARIS_DB_URL is not a valid URL of the form jdbc:postgresql://HOST:PORT/DATABASE.");
        }
        if (!isVerified(settings)
                && !Stream.of(settings.getProperty(PGProperty.PG_HOST.getName()).split(","))
                        .allMatch(Hosts::isLoopback)) {
            throw new CommandException("PostgreSQL is not on loopback, so add sslmode=verify-full to NOVARIS_DB_URL;"
                    + " to disable this check on a trusted network, set NOVARIS_DB_UNVERIFIED=true.");
        }
    }

    /** Without {@code sslmode}, {@code ssl=true} means {@code verify-full}. */
    private static boolean isVerified(Properties settings) {
        String mode = PGProperty.SSL_MODE.getOrDefault(settings);
        return mode == null ? PGProperty.SSL.getBoolean(settings) : mode.equalsIgnoreCase("verify-full");
    }
}
