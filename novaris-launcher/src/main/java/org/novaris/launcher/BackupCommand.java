package org.novaris.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.novaris.common.io.AtomicFiles;
import org.novaris.platform.datadirectory.H2Url;
import org.novaris.platform.datadirectory.SnapshotFiles;
import org.postgresql.PGConnection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes a {@link BackupArchive}. The broker's store is omitted, because the server rebuilds it from the database. */
@Command(
        name = "backup",
        description = "Writes the database, accounts, keys and templates to FILE. The server may be running.")
final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The zip file to create.")
    Path file;

    @Override
    public Integer call() throws IOException, SQLException, InterruptedException {
        var settings = new Settings(System.getenv());
        Path directory = requireNonNull(file.toAbsolutePath().getParent());
        if (Files.exists(file) || !Files.isWritable(directory)) {
            throw new CommandException(
                    "The backup needs a new file in a writable directory, which " + file + " is not.");
        }
        if (!Files.isDirectory(settings.getDataDirectory())) {
            throw new CommandException(
                    "There is no data directory " + settings.getDataDirectory() + "; set NOVARIS_DATA.");
        }
        var data = DataDirectory.openDirectory(settings.getDataDirectory());
        new DatabaseCheck(settings, data).checkConfiguredDatabase();
        Path partialFile = Files.createTempFile(directory, "." + file.getFileName(), null);
        try {
            writeArchive(settings, data, partialFile);
            AtomicFiles.replaceFile(partialFile, file);
        } finally {
            Files.deleteIfExists(partialFile);
        }
        System.out.println("Wrote " + file + ". It contains keys and personal data, so keep it private.");
        return 0;
    }

    private static void writeArchive(Settings settings, DataDirectory data, Path target)
            throws IOException, SQLException, InterruptedException {
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(target)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            String url = settings.getValue("novaris.db.url");
            if (H2Url.isH2(url)) {
                Path databaseFile = new H2Url(url).getFile();
                if (!Files.exists(databaseFile)) {
                    throw new CommandException(
                            "There is no H2 database " + databaseFile + "; check NOVARIS_DATA and NOVARIS_DB_URL.");
                }
                zip.putNextEntry(new ZipEntry(BackupArchive.H2_FILE));
                new H2Snapshot(databaseFile, new SnapshotFiles(data.path())).writeTo(zip);
            } else {
                writePostgresTables(settings, zip);
            }
            for (String name : BackupArchive.DATA_ENTRIES) {
                writeFiles(data.path(), name, zip);
            }
            writeFiles(data.path(), BackupArchive.SERVER_XML, zip);
            zip.putNextEntry(new ZipEntry(BackupArchive.END_MARKER));
        }
    }

    /** All tables are read from one snapshot. */
    private static void writePostgresTables(Settings settings, ZipOutputStream zip) throws SQLException, IOException {
        try (Connection connection = Preflight.openDatabaseConnection(settings)) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            zip.putNextEntry(new ZipEntry(BackupArchive.POSTGRES_MIGRATIONS));
            zip.write(String.join("\n", Migrations.listAppliedFileNames(connection))
                    .getBytes(UTF_8));
            var postgres = connection.unwrap(PGConnection.class);
            for (String table : new SqlExecutor(connection).listTables()) {
                zip.putNextEntry(new ZipEntry(BackupArchive.POSTGRES_TABLES + table));
                postgres.getCopyAPI().copyOut("copy " + postgres.escapeIdentifier(table) + " to stdout", zip);
            }
        }
    }

    private static void writeFiles(Path dataDirectory, String name, ZipOutputStream zip) throws IOException {
        if (!Files.exists(dataDirectory.resolve(name))) {
            return;
        }
        try (var paths = Files.walk(dataDirectory.resolve(name), FileVisitOption.FOLLOW_LINKS)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(dataDirectory.relativize(path).toString()));
                Files.copy(path, zip);
            }
        }
    }
}
