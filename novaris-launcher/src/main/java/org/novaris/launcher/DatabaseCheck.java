package org.novaris.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.novaris.platform.datadirectory.DatabaseBinding;
import org.novaris.platform.datadirectory.H2Url;

/**
 * Checks that the configured database is the one that the data directory belongs to, and that this release can open it.
 */
record DatabaseCheck(Settings settings, DataDirectory data) {
    /** Liberty logs this when it first connects. */
    private static final Pattern DATABASE_PRODUCT = Pattern.compile("DSRA8203I: .*(H2|PostgreSQL)");

    void checkConfiguredDatabase() throws SQLException, IOException {
        String url = settings.getValue("novaris.db.url");
        if (H2Url.isH2(url)) {
            checkH2(new H2Url(url));
        } else {
            checkPostgres();
        }
    }

    private void checkH2(H2Url url) throws IOException {
        var binding = new DatabaseBinding(data.path());
        binding.requireCompatibleDatabase(url);
        if (binding.readIdentity().isEmpty() && findLastDatabaseProduct().equals(Optional.of("PostgreSQL"))) {
            throw binding.createMismatchError("the PostgreSQL database of its last start", binding.identifyH2(url));
        }
    }

    /**
     * Throws if the data directory is bound to another database, because the H2 file at {@code url} is then outdated.
     */
    void requireH2IsCurrent(H2Url url) throws IOException {
        try {
            checkH2(url);
        } catch (IllegalArgumentException _) {
            throw new CommandException(
                    "The data directory has moved to another database, so the H2 file " + url.getFile()
                            + " is outdated; to copy it anyway, first run `novaris use-database` without NOVARIS_DB_URL.");
        }
    }

    private void checkPostgres() throws SQLException, IOException {
        var binding = new DatabaseBinding(data.path());
        try (Connection connection = Preflight.openDatabaseConnection(settings)) {
            DatabaseBinding.Identity database = DatabaseBinding.identifyPostgres(connection);
            binding.requireCompatibleDatabase(database);
            boolean isEmpty =
                    settings.getMigrations().readAppliedScripts(connection).isEmpty();
            if (isEmpty
                    && binding.readIdentity().isEmpty()
                    && Files.exists(data.getDefaultH2Url().getFile())) {
                throw binding.createMismatchError(
                        binding.identifyH2(data.getDefaultH2Url()).description(), database);
            }
        }
    }

    /**
     * A data directory of format 1 has no binding, so only its logs identify the database product that it last used.
     */
    private Optional<String> findLastDatabaseProduct() throws IOException {
        for (Path log : data.listLogsNewestFirst("messages")) {
            var product = DATABASE_PRODUCT.matcher(Files.readString(log, ISO_8859_1));
            if (product.find()) {
                return Optional.of(product.group(1));
            }
        }
        return Optional.empty();
    }
}
