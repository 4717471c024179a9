package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.Server;

/** Tests the behavior of the {@code bin/novaris} script before it starts the JVM. */
@AnyDatabase
class LaunchScriptIT {
    @TempDir
    Path temporaryDirectory;

    /** Maven gives each archive entry the same timestamp in every build, and Liberty validates its cache by them. */
    @Test
    void runsNewCodeAfterInstallationIsReplacedInPlace() throws IOException {
        Path home = temporaryDirectory.resolve("novaris");
        new Command(List.of("cp", "-a", Installation.HOME.toString(), home.toString()), Map.of(), "").expectSuccess();
        try (var server = new Server()) {
            server.setWrapperCommand("sh", "-c", "exec \"$0\" serve", home + "/bin/novaris")
                    .start();
            assertThat(readStylesheet(server)).contains("{");
            server.stop();

            replaceStylesheet(home.resolve("novaris.ear"), "/* second build */");

            assertThat(readStylesheet(server.start())).isEqualTo("/* second build */");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "serve, 17.0.15+6",
        "broker, 21+35",
        "user, 24-ea+1",
        "copy-database, 1.8.0_452-b09",
        "--help, 11.0.27+6",
        "demo, 17.0.15+6"
    })
    void rejectsOlderJava(String subcommand, String javaVersion) throws IOException {
        Path java = Files.createDirectory(temporaryDirectory.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"" + javaVersion + "\"' >&2\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));

        new Command(Installation.createCommandLine(subcommand), Map.of("JAVA_HOME", temporaryDirectory.toString()), "")
                .expectFailure("needs Java 25 or newer", java.toString(), javaVersion);
    }

    private static String readStylesheet(Server server) {
        return server.createAnonymousClient()
                .get("/assets/console.css")
                .expectStatus(200)
                .getText();
    }

    /** Keeps the timestamps of the EAR and of its WAR entry, as unpacking another release does. */
    private void replaceStylesheet(Path ear, String content) throws IOException {
        FileTime earTimestamp = Files.getLastModifiedTime(ear);
        try (var earEntries = FileSystems.newFileSystem(ear)) {
            Path warEntry = earEntries.getPath("novaris-web.war");
            FileTime warTimestamp = Files.getLastModifiedTime(warEntry);
            Path war = Files.copy(warEntry, temporaryDirectory.resolve("novaris-web.war"));
            try (var warEntries = FileSystems.newFileSystem(war)) {
                Files.writeString(warEntries.getPath("assets/console.css"), content);
            }
            Files.write(warEntry, Files.readAllBytes(war));
            Files.setLastModifiedTime(warEntry, warTimestamp);
        }
        Files.setLastModifiedTime(ear, earTimestamp);
    }
}
