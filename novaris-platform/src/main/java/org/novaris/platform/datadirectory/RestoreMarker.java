package org.novaris.platform.datadirectory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * A row through which the launcher tells the next server that the database lacks the latest changes. The launcher thus
 * needs no knowledge of the modules' tables, whose schema may be that of any earlier release.
 */
public final class RestoreMarker {
    public static final String TABLE = "restore_marker";
    public static final String MIGRATION = "db/platform/V2_78__restore_marker.sql";

    private RestoreMarker() {}

    /** Inserts a marker. {@code highestLoggedNumber} is the highest claim number in the request logs, or zero. */
    public static void insertMarker(Connection connection, long highestLoggedNumber) throws SQLException, IOException {
        try (var statement = connection.createStatement()) {
            statement.execute(readMigration());
            statement.execute("insert into " + TABLE + " values (" + highestLoggedNumber + ")");
        }
    }

    /** Returns the script that creates {@link #TABLE} unless it exists. */
    public static String readMigration() throws IOException {
        try (var script = requireNonNull(RestoreMarker.class.getResourceAsStream("/" + MIGRATION))) {
            return new String(script.readAllBytes(), UTF_8);
        }
    }
}
