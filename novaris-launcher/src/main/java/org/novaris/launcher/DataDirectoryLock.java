package org.novaris.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Grants one process exclusive use of a data directory until it exits. A file lock alone would be released between the
 * launcher's exit and Liberty's start, so the owner's process id is recorded too.
 */
record DataDirectoryLock(DataDirectory data) {
    /** Returns false if another process owns the directory. */
    boolean tryAcquire(ProcessHandle newOwner) throws IOException {
        Path directory = Files.createDirectories(data.path().resolve("run"));
        Path ownerFile = directory.resolve("owner");
        try (var mutex = FileChannel.open(directory.resolve("owner.lock"), CREATE, WRITE)) {
            mutex.lock();
            String recordedOwner = Files.exists(ownerFile) ? Files.readString(ownerFile) : "";
            if (isLockedByLiberty()
                    || findProcess(recordedOwner)
                            .filter(owner -> !owner.equals(newOwner))
                            .isPresent()) {
                return false;
            }
            Files.writeString(ownerFile, describeProcess(newOwner));
            return true;
        }
    }

    /** Opens the directory at {@code path} for the current process, or throws if a server or a command is using it. */
    static DataDirectory openExclusively(Path path) throws IOException {
        var data = DataDirectory.openDirectory(path);
        if (!new DataDirectoryLock(data).tryAcquire(ProcessHandle.current())) {
            throw new CommandException("Stop the server first; the data directory " + path + " is in use.");
        }
        return data;
    }

    /**
     * Returns the running process that matches {@code description}, ignoring zombie processes, which have no command.
     */
    private Optional<ProcessHandle> findProcess(String description) {
        return Optional.of(description.split(" ", 2)[0])
                .filter(pid -> pid.matches("\\d+"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(process -> process.info().command().isPresent()
                        && describeProcess(process).equals(description));
    }

    /** Includes the start time to detect a reused process id, and the path to detect a copied data directory. */
    private String describeProcess(ProcessHandle process) {
        return "%d %s %s"
                .formatted(
                        process.pid(),
                        process.info().startInstant().orElse(null),
                        data.path().normalize());
    }

    /** Liberty holds this lock while it runs, which also covers a server in another container. */
    private boolean isLockedByLiberty() throws IOException {
        Path lock = data.getLibertyDirectory().resolve("workarea/.sLock");
        if (!Files.exists(lock)) {
            return false;
        }
        try (var channel = FileChannel.open(lock, WRITE)) {
            return channel.tryLock() == null;
        }
    }
}
