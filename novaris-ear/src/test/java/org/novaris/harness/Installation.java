package org.novaris.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awaitility.Awaitility;

/** Locates the package that this build produced, and the tests' work directories. */
public final class Installation {
    public static final Path HOME = Path.of("target", "novaris").toAbsolutePath();

    static {
        Awaitility.setDefaultTimeout(Server.TIMEOUT);
    }

    private Installation() {}

    /** Returns the command line that runs {@code bin/novaris} with {@code arguments}. */
    public static List<String> createCommandLine(String... arguments) {
        var commandLine = new ArrayList<>(List.of(arguments));
        commandLine.add(0, HOME.resolve("bin/novaris").toString());
        return commandLine;
    }

    /** Returns the command line that runs the Java file {@code source} with the package's JMS client. */
    public static List<String> createJavaCommandLine(Path source, String... arguments) {
        return createJavaCommandLine(HOME + "/activemq.rar/*:" + HOME + "/lib/*", source, arguments);
    }

    public static List<String> createJavaCommandLine(String classPath, Path source, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var commandLine =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, source.toString()));
        commandLine.addAll(List.of(arguments));
        return commandLine;
    }

    /** The directory is retained after the tests because it holds the logs. The next package build deletes it. */
    static Path getWorkDirectory() throws IOException {
        return Files.createDirectories(HOME.resolveSibling("servers"));
    }

    /** Creates a data directory with the accounts of {@link User}. */
    public static Path createDataDirectory() {
        try {
            Path directory = Files.createTempDirectory(getWorkDirectory(), "data-");
            User.writeAccounts(directory);
            return directory;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Tolerates a truncated UTF-8 sequence, because another process may still be writing {@code file}. */
    public static String readFile(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
