package org.novaris.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.DriverManager;
import java.sql.SQLException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A server of the current build on the data that release 4c3b43f stored. All four subscribers are paused, with messages
 * in their queues. {@code src/test/releases/README.md} describes the data.
 *
 * @param recording the requests that the released server received, with its responses
 */
public record ReleasedFixture(Server server, JsonNode recording) implements AutoCloseable {
    public static final Path DIRECTORY = Path.of("src/test/releases/4c3b43f");

    private static ReleasedFixture sharedInstance;

    /** Restores the data directory, and with {@link Postgres} the dump. The server is not started. */
    public static ReleasedFixture restore() {
        var server = new Server();
        try (var archive =
                FileSystems.newFileSystem(DIRECTORY.resolve(Postgres.isConfigured() ? "postgresql.zip" : "h2.zip"))) {
            copyDirectory(archive.getPath("data"), server.getDataDirectory());
            if (Postgres.isConfigured()) {
                executeScript(server.getVariable("NOVARIS_DB_URL"), Files.readString(archive.getPath("dump.sql")));
            }
            return new ReleasedFixture(server, JsonMapper.shared().readTree(archive.getPath("recording.json")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One upgraded, running server for all tests that only read. Tests must not change its data or close it. */
    public static synchronized ReleasedFixture getShared() {
        if (sharedInstance == null) {
            sharedInstance = restore();
            sharedInstance.server.launch();
        }
        sharedInstance.server.awaitReady();
        return sharedInstance;
    }

    /** Returns a path such as {@code /api/claims/C-0000007} for the reference that the claim was stored with. */
    public String getClaimPath(String reference) {
        return "/api/claims/"
                + recording.required("claimNumbers").required(reference).asString();
    }

    /** Returns an instant that follows every stored change and precedes the upgrade. */
    public String getKnownAt() {
        return recording.required("knownAt").asString();
    }

    /** Returns the JSON that the released server sent for a GET of {@code path}. */
    public JsonNode getRecordedBody(String path) {
        return recording
                .required("reads")
                .valueStream()
                .filter(read -> read.required("path").asString().equals(path))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The fixture has no response for " + path))
                .required("body");
    }

    @Override
    public void close() {
        server.close();
    }

    private static void copyDirectory(Path source, Path target) throws IOException {
        try (var files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(source.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static void executeScript(String databaseUrl, String script) {
        try (var connection = DriverManager.getConnection(databaseUrl);
                var statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(script);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
