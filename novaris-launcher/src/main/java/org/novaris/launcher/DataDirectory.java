package org.novaris.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import org.novaris.common.account.AccountsFile;
import org.novaris.common.io.AtomicFiles;
import org.novaris.platform.datadirectory.H2Url;

/** The directory of a server's persistent state. The umask of {@code bin/novaris} restricts its files to the owner. */
record DataDirectory(Path path) {
    /**
     * The format version. Increment it when earlier releases must not open the directory, such as after an H2 upgrade.
     */
    private static final int FORMAT_VERSION = 2;

    private static final String FORMAT_FILE = "format";

    static DataDirectory openDirectory(Path path) throws IOException {
        var directory = new DataDirectory(path);
        String format;
        try {
            format = directory.readOrCreateFile(FORMAT_FILE, String.valueOf(FORMAT_VERSION));
        } catch (IOException e) {
            throw createUnwritableError(path);
        }
        if (!Files.isWritable(path)) {
            throw createUnwritableError(path);
        }
        if (!format.matches("\\d{1,9}")) {
            throw new CommandException(
                    "The file " + path.resolve(FORMAT_FILE) + " must contain a format version; check NOVARIS_DATA.");
        }
        if (Integer.parseInt(format) > FORMAT_VERSION) {
            throw new CommandException(
                    "The data directory " + path + " is from a newer release of Novaris; run that release.");
        }
        return directory;
    }

    /** Writes the current format version, which makes earlier releases reject the directory. */
    void writeCurrentFormat() throws IOException {
        AtomicFiles.writeString(path.resolve(FORMAT_FILE), FORMAT_VERSION + "\n");
    }

    /** Liberty generates missing key files, but not atomically, and rejects an empty file left by a crash. */
    void deleteEmptyKeyFiles() throws IOException {
        for (String name : List.of("keys/tls.p12", "keys/ltpa.keys")) {
            if (isMissingOrEmpty(path.resolve(name))) {
                Files.deleteIfExists(path.resolve(name));
            }
        }
    }

    /** The marker exists while a restore replaces files, and prevents a server start after an interrupted restore. */
    Path getIncompleteRestoreMarker() {
        return path.resolve("restore-incomplete");
    }

    H2Url getDefaultH2Url() {
        return new H2Url("jdbc:h2:file:" + path + "/database/novaris");
    }

    private static CommandException createUnwritableError(Path path) {
        return new CommandException(
                "This user cannot write the data directory " + path + "; run as its owner, or set NOVARIS_DATA.");
    }

    AccountsFile getAccountsFile() {
        return new AccountsFile(path);
    }

    /** Returns the log files whose name starts with {@code prefix}. */
    List<Path> listLogsNewestFirst(String prefix) throws IOException {
        try (var files = Files.list(Files.createDirectories(path.resolve("logs")))) {
            return files.filter(file -> file.getFileName().toString().startsWith(prefix))
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> file.toFile().lastModified())
                            .reversed())
                    .toList();
        }
    }

    /** Returns Liberty's server directory, which contains only generated files. */
    Path getLibertyDirectory() {
        return path.resolve("run/servers/novaris");
    }

    /** Returns the secret in {@code file}, after generating a random secret if the file is missing or empty. */
    String readOrGenerateSecret(String file) throws IOException {
        var random = new byte[18];
        new SecureRandom().nextBytes(random);
        return readOrCreateFile(file, Base64.getUrlEncoder().encodeToString(random));
    }

    private String readOrCreateFile(String name, String line) throws IOException {
        Path file = path.resolve(name);
        if (isMissingOrEmpty(file)) {
            AtomicFiles.writeString(file, line + "\n");
        }
        return Files.readString(file).strip();
    }

    private static boolean isMissingOrEmpty(Path file) throws IOException {
        return !Files.exists(file) || Files.size(file) == 0;
    }
}
