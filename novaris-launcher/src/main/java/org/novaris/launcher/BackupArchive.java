package org.novaris.launcher;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** The layout of the zip file that {@code backup} writes and {@code restore} reads. */
final class BackupArchive {
    /** The files and directories of the data directory that are copied unchanged. */
    static final List<String> DATA_ENTRIES =
            List.of("format", "accounts.xml", "admin.password", "keys", "templates", "fonts");

    /** A restore does not overwrite this file if it exists, because it may configure the target database. */
    static final String SERVER_XML = "server.xml";

    static final String H2_FILE = "h2/novaris.mv.db";

    /** Contains one file per table, in the text format of PostgreSQL's COPY. */
    static final String POSTGRES_TABLES = "postgresql/tables/";

    /** The file names of the migrations that have been applied to the PostgreSQL database, one per line. */
    static final String POSTGRES_MIGRATIONS = "postgresql/migrations";

    /** An empty last entry, so that a truncated archive is detected. */
    static final String END_MARKER = "novaris-backup-complete";

    private BackupArchive() {}

    /** Extracts {@code archive} into {@code directory}, and verifies its checksums and completeness. */
    static void extractArchive(Path archive, Path directory) throws IOException {
        try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(archive)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = directory.resolve(entry.getName()).normalize();
                if (!file.startsWith(directory.normalize())) {
                    throw new ZipException("the entry " + entry.getName() + " is outside the target directory");
                }
                if (!entry.isDirectory()) {
                    Files.createDirectories(requireNonNull(file.getParent()));
                    Files.copy(zip, file);
                }
            }
        } catch (ZipException | EOFException e) {
            throw new CommandException(
                    "The backup " + archive + " is damaged (" + e.getMessage() + "); nothing was changed.");
        }
        if (!Files.exists(directory.resolve(END_MARKER))) {
            throw new CommandException(
                    "The file " + archive + " is not a complete backup made by `novaris backup`; nothing was changed.");
        }
    }
}
