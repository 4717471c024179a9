package org.novaris.harness;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.UUID;

/** The optional server given by {@code -Dnovaris.test.postgres=jdbc:postgresql://HOST:PORT/postgres?user=NAME}. */
public final class Postgres {
    private static final String URL = System.getProperty("novaris.test.postgres", "");

    private Postgres() {}

    public static boolean isConfigured() {
        return !URL.isEmpty();
    }

    /** Creates an empty database and returns its URL. */
    public static String createDatabase() {
        String name = "novaris_" + UUID.randomUUID().toString().replace("-", "");
        try (var connection = DriverManager.getConnection(URL);
                var statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
            return URL.replaceFirst("(//[^/]*/)[^?]*", "$1" + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
