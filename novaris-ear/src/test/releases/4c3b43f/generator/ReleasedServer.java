import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The released package's server, with its data directory at {@code data} under the work directory. */
final class ReleasedServer implements AutoCloseable {
    /** The password of the test harness's accounts. */
    static final String PASSWORD = "only for tests";

    private static final int TIMEOUT_SECONDS = 300;
    private static final Map<String, String> ROLES_BY_ACCOUNT = Map.of(
            "admin", "underwriter,adjuster,supervisor,operator",
            "underwriter", "underwriter",
            "adjuster", "adjuster",
            "other-adjuster", "adjuster",
            "supervisor", "supervisor",
            "other-supervisor", "supervisor",
            "operator", "operator",
            "partner", "partner",
            "other-partner", "partner");

    /** Generated secrets, logs and work files stay out of the archive. */
    private static final Pattern EXCLUDED_PATH =
            Pattern.compile("output\\.txt|data/(keys/.*|logs/.*|run/.*|admin\\.password|.*\\.trace\\.db|.*lock)");

    private final Path launcher;
    private final Path workDirectory;
    private final String postgresUrl;
    private final Map<String, String> environment = new HashMap<>();
    private Process process;

    ReleasedServer(Path packageDirectory, Path workDirectory, int httpPort, String postgresUrl) {
        this.launcher = packageDirectory.resolve("bin/novaris");
        this.workDirectory = workDirectory;
        this.postgresUrl = postgresUrl;
        environment.put("NOVARIS_DATA", getDataDirectory().toString());
        environment.put("NOVARIS_HTTP_PORT", String.valueOf(httpPort));
        environment.put("NOVARIS_BROKER_PORT", String.valueOf(httpPort + 1));
        environment.put("NOVARIS_RETRY_FIRST_MS", "50");
        // JMS message ids contain the host name, and are stored.
        System.setProperty("activemq.idgenerator.hostname", "localhost");
        environment.put("JAVA_OPTS", "-Xmx1g -XX:TieredStopAtLevel=1 -Dactivemq.idgenerator.hostname=localhost");
        if (!postgresUrl.isEmpty()) {
            environment.put("NOVARIS_DB_URL", postgresUrl);
        }
    }

    static void waitUntil(String description, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plusSeconds(TIMEOUT_SECONDS);
        while (!condition.call()) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("Timed out after " + TIMEOUT_SECONDS + " s: " + description);
            }
            Thread.sleep(100);
        }
    }

    Path getDataDirectory() {
        return workDirectory.resolve("data");
    }

    String getBrokerUrl() {
        return "tcp://127.0.0.1:" + environment.get("NOVARIS_BROKER_PORT");
    }

    void addAccounts() throws Exception {
        for (var account : ROLES_BY_ACCOUNT.entrySet()) {
            Process command = launch("user", "add", account.getKey(), "--role", account.getValue());
            try (var input = command.getOutputStream()) {
                input.write((PASSWORD + "\n").getBytes(UTF_8));
            }
            requireSuccess(command);
        }
    }

    void start() throws Exception {
        process = launch("serve");
        waitUntil("the server is ready", () -> {
            String output = Files.readString(workDirectory.resolve("output.txt"));
            if (!process.isAlive()) {
                throw new IllegalStateException("The server exited: " + output);
            }
            return output.contains("Novaris is ready");
        });
    }

    void startWithMailServer(int smtpPort) throws Exception {
        environment.put("NOVARIS_SMTP_HOST", "127.0.0.1");
        environment.put("NOVARIS_SMTP_PORT", String.valueOf(smtpPort));
        start();
    }

    void stop() {
        process.destroy();
        process.onExit().join();
    }

    /** On H2 the server must be stopped. */
    Connection openDatabase() throws SQLException {
        return postgresUrl.isEmpty()
                ? DriverManager.getConnection(
                        "jdbc:h2:file:" + getDataDirectory().resolve("database/novaris") + ";DB_CLOSE_DELAY=0",
                        "novaris",
                        "")
                : DriverManager.getConnection(postgresUrl);
    }

    void writeArchive(Path archive) throws Exception {
        if (!postgresUrl.isEmpty()) {
            dumpDatabase(workDirectory.resolve("dump.sql"));
        }
        try (var zip = new ZipOutputStream(Files.newOutputStream(archive));
                var files = Files.walk(workDirectory)) {
            zip.setLevel(Deflater.BEST_COMPRESSION);
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String name = workDirectory.relativize(file).toString();
                if (!EXCLUDED_PATH.matcher(name).matches()) {
                    zip.putNextEntry(new ZipEntry(name));
                    Files.copy(file, zip);
                }
            }
        }
    }

    @Override
    public void close() {
        if (process != null) {
            stop();
        }
    }

    /** With INSERT statements and without psql's meta-commands, so that JDBC can execute the dump. */
    private void dumpDatabase(Path dump) throws Exception {
        requireSuccess(new ProcessBuilder(
                        "pg_dump",
                        "--inserts",
                        "--no-owner",
                        "--no-privileges",
                        "--file=" + dump,
                        postgresUrl.substring("jdbc:".length()))
                .inheritIO()
                .start());
        Files.writeString(dump, Files.readString(dump).replaceAll("(?m)^\\\\(un)?restrict .*\n", ""));
    }

    private Process launch(String... arguments) throws IOException {
        var commandLine = new ArrayList<>(List.of(arguments));
        commandLine.addFirst(launcher.toString());
        var builder = new ProcessBuilder(commandLine)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.to(workDirectory.resolve("output.txt").toFile()));
        builder.environment().keySet().removeIf(name -> name.startsWith("NOVARIS_"));
        builder.environment().putAll(environment);
        return builder.start();
    }

    private void requireSuccess(Process command) throws InterruptedException {
        if (command.waitFor() != 0) {
            throw new IllegalStateException(
                    "A command exited with code " + command.exitValue() + "; see " + workDirectory + "/output.txt");
        }
    }
}
