package org.novaris.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import org.novaris.platform.datadirectory.DatabaseBinding;
import org.novaris.platform.datadirectory.H2Url;
import picocli.CommandLine.Command;

/**
 * Moves a stopped server from H2 to PostgreSQL. The H2 file is only read, and the data directory is bound to the copy.
 */
@Command(
        name = "copy-database",
        description = "Copies the H2 database under NOVARIS_DATA into the empty PostgreSQL database at NOVARIS_DB_URL.")
final class CopyDatabaseCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException, SQLException {
        var settings = new Settings(System.getenv());
        var data = DataDirectoryLock.openExclusively(settings.getDataDirectory());
        H2Url source = data.getDefaultH2Url();
        if (!Files.exists(source.getFile())) {
            throw new CommandException("There is no H2 database under " + data.path() + ".");
        }
        if (!settings.getValue("novaris.db.url").startsWith("jdbc:postgresql:")) {
            throw new CommandException("Set NOVARIS_DB_URL to the PostgreSQL database that is to receive the copy.");
        }
        new DatabaseCheck(settings, data).requireH2IsCurrent(source);
        String sourceUrl = source.url() + ";ACCESS_MODE_DATA=r;LAZY_QUERY_EXECUTION=TRUE";
        try (Connection targetConnection = Preflight.openDatabaseConnection(settings);
                Connection sourceConnection = DriverManager.getConnection(sourceUrl, "novaris", "")) {
            long rowCount =
                    new DatabaseCopy(sourceConnection, targetConnection, settings.getMigrations()).copyDatabase();
            new DatabaseBinding(data.path()).bindToDatabase(DatabaseBinding.identifyPostgres(targetConnection));
            System.out.println(
                    "Copied " + rowCount + " rows. Start the server with the same NOVARIS_DATA and NOVARIS_DB_URL.");
        }
        return 0;
    }
}
