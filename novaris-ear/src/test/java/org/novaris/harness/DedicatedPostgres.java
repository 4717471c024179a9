package org.novaris.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A PostgreSQL server for one test, which may crash it. The test is skipped if PostgreSQL is not installed. */
public final class DedicatedPostgres implements AutoCloseable {
    private final int port = Ports.allocatePort();

    public DedicatedPostgres() {
        assumeTrue(Files.isDirectory(Path.of("/usr/lib/postgresql")), "needs Debian's postgresql package");
        runScript("start");
    }

    public int getPort() {
        return port;
    }

    /** Configures {@code server} to use {@code database}. Initially only the database {@code postgres} exists. */
    public Server configureServer(Server server, String database) {
        return server.setVariable("NOVARIS_DB_URL", "jdbc:postgresql://127.0.0.1:" + port + "/" + database)
                .setVariable("NOVARIS_DB_PASSWORD", "novaris");
    }

    /** Stops PostgreSQL without a checkpoint, as in a crash, and starts it again. */
    public void restart() {
        runScript("restart");
    }

    @Override
    public void close() {
        runScript("stop");
    }

    private void runScript(String action) {
        new Command(List.of("bash", "../.ci/postgres", action, String.valueOf(port)), Map.of(), "").expectSuccess();
    }
}
