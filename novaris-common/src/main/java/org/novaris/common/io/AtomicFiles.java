package org.novaris.common.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Replaces files so that a crash leaves either the complete old content or the complete new content. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Creates the parent directories if they are missing. */
    public static void writeString(Path file, String content) throws IOException {
        Path directory = Files.createDirectories(getDirectory(file));
        replaceFile(Files.writeString(Files.createTempFile(directory, "." + file.getFileName(), null), content), file);
    }

    /** Renames {@code source} to {@code target} in the same directory, and returns once the rename is durable. */
    public static void replaceFile(Path source, Path target) throws IOException {
        syncToDisk(source);
        Files.move(source, target, ATOMIC_MOVE);
        syncToDisk(getDirectory(target));
    }

    private static Path getDirectory(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    private static void syncToDisk(Path path) throws IOException {
        try (var channel = FileChannel.open(path)) {
            channel.force(true);
        }
    }
}
