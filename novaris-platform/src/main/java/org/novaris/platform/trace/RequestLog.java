package org.novaris.platform.trace;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Logs each processing step of a request to {@code logs/requests-0.log}. A line has only ids, never user input. */
@ApplicationScoped
public class RequestLog {
    private static final int MAX_FILE_COUNT = 10;
    private static final int MAX_FILE_BYTES = 20 << 20;

    private final Queue<String> lines = new ConcurrentLinkedQueue<>();

    @Inject
    Clock clock;

    @Inject
    @ConfigProperty(name = "novaris.data")
    String dataDirectory;

    private FileHandler fileHandler;

    @PostConstruct
    void openLog() {
        try {
            String logDirectory =
                    Files.createDirectories(Path.of(dataDirectory, "logs")).toString();
            fileHandler = new FileHandler(
                    logDirectory.replace("%", "%%") + "/requests-%g.log", MAX_FILE_BYTES, MAX_FILE_COUNT, true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        fileHandler.setFormatter(new Formatter() {
            @Override
            public String format(LogRecord record) {
                return record.getMessage();
            }
        });
    }

    @PreDestroy
    void closeLog() {

        flushLines();
        fileHandler.close();
    }

    public void logStep(String requestId, String description) {
        if (!requestId.equals(RequestId.NONE)) {
            lines.add(clock.instant() + " " + requestId + " " + description + "\n");
        }
    }

    void flushLines() {
        String text = Stream.generate(lines::poll).takeWhile(Objects::nonNull).collect(Collectors.joining());
        if (!text.isEmpty()) {
            fileHandler.publish(new LogRecord(Level.INFO, text));
        }
    }
}
