package org.novaris.launcher;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.novaris.platform.datadirectory.DatabaseBinding;
import org.novaris.platform.datadirectory.H2Url;
import picocli.CommandLine.Command;

/** Binds a data directory to another database, such as a restored dump, which the server would otherwise reject. */
@Command(
        name = "use-database",
        description = "Binds NOVARIS_DATA to the database at NOVARIS_DB_URL, or to its own H2 file if that is not set."
                + " It copies nothing.")
final class UseDatabaseCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException, SQLException {
        var settings = new Settings(System.getenv());
        var data = DataDirectoryLock.openExclusively(settings.getDataDirectory());
        var binding = new DatabaseBinding(data.path());
        String url = settings.getValue("novaris.db.url");
        try (Connection connection = Preflight.openDatabaseConnection(settings)) {
            DatabaseBinding.Identity database =
                    H2Url.isH2(url) ? binding.identifyH2(new H2Url(url)) : DatabaseBinding.identifyPostgres(connection);
            Optional<DatabaseBinding.Identity> previous = binding.readIdentity();
            previous.ifPresent(old -> System.out.println("The data directory belonged to " + old.description() + "."));
            boolean isSwitch =
                    previous.filter(old -> old.id().equals(database.id())).isEmpty();
            if (isSwitch && (H2Url.isH2(url) || !isUsedByOtherServer(connection))) {
                new OutdatedDatabase(connection, data).markAsRestored();
            }
            if (H2Url.isH2(url)) {
                new SqlExecutor(connection).executeStatement("shutdown");
            }
            binding.bindToDatabase(database);
            System.out.println("The data directory now belongs to " + database.description() + ".");
        }
        return 0;
    }

    /** A database that another server is using is not outdated, and that server would not read a new number gap. */
    private static boolean isUsedByOtherServer(Connection postgres) throws SQLException {
        return !new SqlExecutor(postgres).queryColumn("""
                select pid from pg_stat_activity where datname = current_database()
                and application_name = current_setting('application_name') and pid <> pg_backend_pid()""").isEmpty();
    }
}
