package org.novaris.platform.datadirectory;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.novaris.common.io.AtomicFiles;

/**
 * Records which database a data directory belongs to. On any other database, such as the H2 file that remains after a
 * migration to PostgreSQL, the server would pay claims again and reuse claim numbers.
 */
public final class DatabaseBinding {
    private final Path dataDirectory;
    private final Path file;

    public DatabaseBinding(Path dataDirectory) {
        this.dataDirectory = dataDirectory.toAbsolutePath().normalize();
        this.file = dataDirectory.resolve("database-binding");
    }

    /**
     * Identifies a database.
     *
     * @param id the same for every URL that reaches the database, and different for a copy of it
     * @param description the text for error messages, which contains no password
     */
    public record Identity(String id, String description) {}

    /** A file inside the data directory is identified by its relative path, so that the directory can be moved. */
    public Identity identifyH2(H2Url url) {
        Path databaseFile = url.getFile().toAbsolutePath().normalize();
        Path path = databaseFile.startsWith(dataDirectory) ? dataDirectory.relativize(databaseFile) : databaseFile;
        return new Identity("h2:" + path, "the H2 file " + path);
    }

    /** A promoted standby has the identity of its primary. A restored dump has a new one, because it may be older. */
    public static Identity identifyPostgres(Connection connection) throws SQLException {
        try (var statement = connection.createStatement();
                var row = statement.executeQuery("""
                        select system_identifier, oid, datname from pg_control_system(), pg_database
                        where datname = current_database()""")) {
            row.next();
            return new Identity(
                    "postgresql:%s:%s".formatted(row.getString(1), row.getString(2)),
                    "the PostgreSQL database %s (OID %s in cluster %s)"
                            .formatted(row.getString(3), row.getString(2), row.getString(1)));
        }
    }

    /** Returns the bound database, or empty until the first start has completed. */
    public Optional<Identity> readIdentity() throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        String[] lines = (Files.readString(file).strip() + "\n").split("\\R", 2);
        return Optional.of(new Identity(lines[0], lines[1].strip()));
    }

    public void bindToDatabase(Identity database) throws IOException {
        AtomicFiles.writeString(file, database.id() + "\n" + database.description() + "\n");
    }

    /** Throws if the data directory belongs to a database other than {@code database}. */
    public void requireCompatibleDatabase(Identity database) throws IOException {
        Optional<Identity> bound = readIdentity();
        if (bound.isPresent() && !bound.get().id().equals(database.id())) {
            throw createMismatchError(bound.get().description(), database);
        }
    }

    /** Also throws if the file is missing, because H2 would create an empty database in its place. */
    public void requireCompatibleDatabase(H2Url url) throws IOException {
        requireCompatibleDatabase(identifyH2(url));
        if (readIdentity().isPresent() && !Files.exists(url.getFile())) {
            throw new IllegalArgumentException(
                    "The database file %s is missing; restore it, or run `novaris use-database` to begin with an empty database."
                            .formatted(url.getFile()));
        }
    }

    public IllegalArgumentException createMismatchError(String boundDescription, Identity configured) {
        return new IllegalArgumentException(
                "The data directory %s belongs to %s, but the settings select %s; correct NOVARIS_DB_URL, or run `novaris use-database` to switch."
                        .formatted(dataDirectory, boundDescription, configured.description()));
    }
}
