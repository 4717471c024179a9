package org.novaris.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.novaris.platform.store.UpgradeLog;

/**
 * Prints a message when the server is ready, and exits the JVM if the application fails to start, because Liberty would
 * keep running without it. It runs as a Java agent in Liberty's JVM, so a signal to {@code bin/novaris} reaches
 * Liberty.
 */
public final class StartupMonitor {
    private static final String ADDRESS_FILE = "address";

    /** These log messages show that Liberty has opened its port and that the messaging configuration is valid. */
    private static final List<String> READY_MESSAGES = List.of("CWWKF0011I", "The messaging is ready.");

    /** Liberty's messages for an application, a resource adapter or a port that fails to start. */
    private static final Pattern FAILURE_PATTERN = Pattern.compile(
            "(?:ResourceAdapterInternalException|CWWKZ000[24]E|CWWKZ0012I|CWWKZ0014W|CWWKZ0106E|J2CA7002E|J2CA7014W|CWWKO0221E): (.*)");

    private static final Pattern UPGRADE_STEP_PATTERN = Pattern.compile(UpgradeLog.PREFIX + ".*(?=\\n)");

    private StartupMonitor() {}

    static void writeServerAddress(DataDirectory data, String address) throws IOException {
        Files.writeString(data.getLibertyDirectory().resolve(ADDRESS_FILE), address);
    }

    public static void premain(String dataDirectory) {
        JvmDefaults.setLocaleAndTimeZone();
        LibertySecrets.encodeEnvironmentSecrets();
        long startMillis = System.currentTimeMillis();
        var monitorThread = new Thread(
                () -> monitorStartup(new DataDirectory(Path.of(dataDirectory)), startMillis), "Novaris start");
        monitorThread.setDaemon(true);
        monitorThread.start();
    }

    private static void monitorStartup(DataDirectory data, long startMillis) {
        // Liberty redirects System.out to its log.
        var console = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        Path log = data.path().resolve("logs/messages.log");
        try {
            int printedStepCount = 0;
            for (String text = ""; !READY_MESSAGES.stream().allMatch(text::contains); ) {
                Thread.sleep(200);
                // Until Liberty rotates the log, the file contains the messages of the previous run.
                text = log.toFile().lastModified() > startMillis ? new String(Files.readAllBytes(log), UTF_8) : "";
                List<String> upgradeSteps = UPGRADE_STEP_PATTERN
                        .matcher(text)
                        .results()
                        .map(MatchResult::group)
                        .toList();
                upgradeSteps.stream().skip(printedStepCount).forEach(console::println);
                printedStepCount = upgradeSteps.size();
                var failure = FAILURE_PATTERN.matcher(text);
                if (failure.find()) {
                    console.println("Novaris did not start (more in " + log + "): " + failure.group(1));
                    System.exit(1);
                }
            }
            console.println("Novaris is ready at "
                    + Files.readString(data.getLibertyDirectory().resolve(ADDRESS_FILE)));
        } catch (IOException | InterruptedException e) {
            console.println("Novaris cannot monitor its startup; see " + log + ": " + e);
        }
    }
}
