package org.novaris.platform.datadirectory;

import java.nio.file.Path;

/**
 * The files through which {@code novaris backup} asks a running server for a snapshot of H2, whose file only that server
 * can read consistently. The command creates the request, and the server deletes it after it has written the result.
 */
public record SnapshotFiles(Path dataDirectory) {
    public Path getRequest() {
        return dataDirectory.resolve("run/snapshot.request");
    }

    /** Returns the path of the ZIP archive that contains the database file. */
    public Path getSnapshot() {
        return dataDirectory.resolve("run/snapshot.zip");
    }

    /** Returns the path of the file that contains the exception if the snapshot failed. */
    public Path getError() {
        return dataDirectory.resolve("run/snapshot.error");
    }
}
