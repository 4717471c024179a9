package org.novaris.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.zip.ZipInputStream;
import org.novaris.platform.datadirectory.SnapshotFiles;

/** Reads a consistent copy of the H2 file: directly if no server has it open, and otherwise from that server. */
record H2Snapshot(Path databaseFile, SnapshotFiles files) {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);
    private static final Duration START_TIMEOUT = Duration.ofMinutes(2);

    /** H2 locks its file while the database is open. */
    static boolean isOpen(Path databaseFile) throws IOException {
        try (var channel = FileChannel.open(databaseFile)) {
            return channel.tryLock(0, Long.MAX_VALUE, /* shared= */ true) == null;
        }
    }

    void writeTo(OutputStream out) throws IOException, InterruptedException {
        try (var channel = FileChannel.open(databaseFile)) {
            if (channel.tryLock(0, Long.MAX_VALUE, /* shared= */ true) != null) {
                Channels.newInputStream(channel).transferTo(out);
                return;
            }
        }
        Path directory =
                Files.createDirectories(requireNonNull(files.getRequest().getParent()));
        try (var mutex = FileChannel.open(directory.resolve("snapshot.lock"), CREATE, WRITE)) {
            mutex.lock();
            try {
                // The server may still be answering the request of a backup that was killed.
                waitUntilRequestIsHandled();
                deleteFiles();
                Files.createFile(files.getRequest());
                waitUntilRequestIsHandled();
                copySnapshot(out);
            } finally {
                deleteFiles();
            }
        }
    }

    private void waitUntilRequestIsHandled() throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        while (Files.exists(files.getRequest())) {
            if (!isOpen(databaseFile)) {
                throw new CommandException("The server stopped during the backup; run the backup again.");
            }
            if (!Files.exists(files.getSnapshot()) && System.nanoTime() - startNanos > START_TIMEOUT.toNanos()) {
                throw new CommandException(
                        "The server did not begin a snapshot within %d s; retry when it is ready, or stop it first."
                                .formatted(START_TIMEOUT.toSeconds()));
            }
            Thread.sleep(POLL_INTERVAL);
        }
    }

    private void copySnapshot(OutputStream out) throws IOException {
        if (Files.exists(files.getError())) {
            throw new CommandException("The server could not write a snapshot to " + files.getSnapshot() + ": "
                    + Files.readString(files.getError()));
        }
        try (var zip = new ZipInputStream(Files.newInputStream(files.getSnapshot()))) {
            requireNonNull(zip.getNextEntry(), "The snapshot is empty.");
            zip.transferTo(out);
        }
    }

    private void deleteFiles() throws IOException {
        Files.deleteIfExists(files.getRequest());
        Files.deleteIfExists(files.getSnapshot());
        Files.deleteIfExists(files.getError());
    }
}
