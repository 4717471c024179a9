package org.novaris.launcher;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Callable;
import org.novaris.common.io.AtomicFiles;
import org.novaris.platform.datadirectory.DatabaseBinding;
import org.novaris.platform.datadirectory.H2Url;
import org.postgresql.PGConnection;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Verifies a {@link BackupArchive} and then restores it, retaining the files that it replaces. */
@Command(
        name = "restore",
        description =
                "Restores a backup into NOVARIS_DATA and, if it is from PostgreSQL, the empty database at NOVARIS_DB_URL.")
final class RestoreCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A file that `novaris backup` wrote.")
    Path file;

    @Override
    public Integer call() throws IOException, SQLException {
        if (!Files.isRegularFile(file)) {
            throw new CommandException("There is no file " + file + ".");
        }
        var settings = new Settings(System.getenv());
        var data = DataDirectoryLock.openExclusively(settings.getDataDirectory());
        Path extracted = data.path().resolve("run/restore");
        FileSystemUtils.deleteRecursively(extracted);
        try {
            BackupArchive.extractArchive(file, extracted);
            DataDirectory.openDirectory(extracted);
            new Restoration(settings, data, extracted).restoreBackup();
        } finally {
            FileSystemUtils.deleteRecursively(extracted);
        }
        return 0;
    }

    private record Restoration(Settings settings, DataDirectory data, Path extracted) {
        void restoreBackup() throws IOException, SQLException {
            String url = settings.getValue("novaris.db.url");
            boolean isH2Backup = Files.exists(extracted.resolve(BackupArchive.H2_FILE));
            if (isH2Backup != H2Url.isH2(url)) {
                throw new CommandException(
                        isH2Backup
                                ? "The backup is from H2; restore it without NOVARIS_DB_URL, and then run `novaris copy-database`."
                                : "The backup is from PostgreSQL; set NOVARIS_DB_URL to an empty PostgreSQL database.");
            }
            if (isH2Backup) {
                restoreH2(new H2Url(url));
            } else {
                restorePostgres();
            }
            Files.delete(data.getIncompleteRestoreMarker());
            System.out.println("Restored the backup, with the accounts and passwords of that time. Start the server.");
        }

        private void restoreH2(H2Url target) throws IOException, SQLException {
            Path targetFile = target.getFile();
            if (Files.exists(targetFile) && H2Snapshot.isOpen(targetFile)) {
                throw new CommandException("Stop the server first; the database file " + targetFile + " is open.");
            }
            H2Url staged = target.withNameSuffix("-restoring");
            Files.createDirectories(requireNonNull(targetFile.getParent()));
            Files.deleteIfExists(staged.getFile());
            Files.move(extracted.resolve(BackupArchive.H2_FILE), staged.getFile());
            try (Connection connection = DriverManager.getConnection(
                    staged.url(), settings.getValue("novaris.db.user"), settings.getValue("novaris.db.password"))) {
                settings.getMigrations().readAppliedScripts(connection);
                new OutdatedDatabase(connection, data).markAsRestored();
                new SqlExecutor(connection).executeStatement("shutdown");
            }
            replaceFiles(List.of(targetFile));
            AtomicFiles.replaceFile(staged.getFile(), targetFile);
            var binding = new DatabaseBinding(data.path());
            binding.bindToDatabase(binding.identifyH2(target));
        }

        private void restorePostgres() throws IOException, SQLException {
            List<String> migrationSql = settings.getMigrations()
                    .readScripts(Files.readAllLines(extracted.resolve(BackupArchive.POSTGRES_MIGRATIONS)));
            try (Connection connection = Preflight.openDatabaseConnection(settings)) {
                new PostgresLoader(connection).loadDatabase(migrationSql, table -> {
                    try (var rows = Files.newInputStream(extracted.resolve(BackupArchive.POSTGRES_TABLES + table))) {
                        return connection
                                .unwrap(PGConnection.class)
                                .getCopyAPI()
                                .copyIn("copy " + table + " from stdin", rows);
                    }
                });
                new OutdatedDatabase(connection, data).markAsRestored();
                replaceFiles(List.of());
                new DatabaseBinding(data.path()).bindToDatabase(DatabaseBinding.identifyPostgres(connection));
                connection.commit();
            }
        }

        /** Moves {@code outdatedFiles} and the current data entries aside, then installs the backup's entries. */
        private void replaceFiles(List<Path> outdatedFiles) throws IOException {
            AtomicFiles.writeString(data.getIncompleteRestoreMarker(), "");
            Path replaced = Files.createTempDirectory(data.path(), "before-restore-");
            for (Path outdated : outdatedFiles) {
                moveIfExists(outdated, replaced.resolve(outdated.getFileName()));
            }
            // An index can hold rows that are newer than its checkpoint, and so than the backup.
            moveIfExists(data.path().resolve("search"), replaced.resolve("search"));
            for (String name : BackupArchive.DATA_ENTRIES) {
                moveIfExists(data.path().resolve(name), replaced.resolve(name));
                moveIfExists(extracted.resolve(name), data.path().resolve(name));
            }
            if (!Files.exists(data.path().resolve(BackupArchive.SERVER_XML))) {
                moveIfExists(
                        extracted.resolve(BackupArchive.SERVER_XML), data.path().resolve(BackupArchive.SERVER_XML));
            }
            System.out.println(
                    "The files that were replaced are in " + replaced + "; delete it when you no longer need them.");
        }

        private static void moveIfExists(Path source, Path target) throws IOException {
            if (Files.exists(source)) {
                Files.move(source, target);
            }
        }
    }
}
