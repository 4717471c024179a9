package org.novaris.platform.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.resource.LoadableResource;
import org.flywaydb.core.internal.resource.classpath.ClassPathResource;
import org.h2.jdbcx.JdbcDataSource;
import org.jspecify.annotations.Nullable;

/**
 * Runs the modules' SQL scripts with Flyway. The scripts are listed by name, because Flyway's classpath scan fails in
 * an EAR whose path contains a space or a non-ASCII character.
 */
record Migrations(List<String> scripts) implements ResourceProvider {
    /** Throws if a newer release has migrated the database. */
    boolean hasPendingScripts(DataSource dataSource) {
        Flyway flyway = configureFlyway(dataSource).load();
        flyway.validate();
        return flyway.info().pending().length > 0;
    }

    /** Applies the pending scripts. Throws if a newer release has migrated the database. */
    void applyPendingScripts(DataSource dataSource, boolean inOneTransaction) {
        FluentConfiguration configuration =
                configureFlyway(dataSource).group(inOneTransaction).lockRetryCount(-1);
        if (configuration.load().info().current() != null) {
            configuration.callbacks(new ProgressCallback());
        }
        configuration.load().migrate();
    }

    private FluentConfiguration configureFlyway(DataSource dataSource) {
        // With Liberty's class loader, Flyway logs an error for the missing callback location.
        return Flyway.configure(new ClassLoader(getClass().getClassLoader()) {})
                .dataSource(dataSource)
                // A line break ends the SQL comment in front of syntax that only H2 accepts.
                .placeholders(Map.of("h2", dataSource instanceof JdbcDataSource ? "\n" : ""))
                .resourceProvider(this)
                .javaMigrationClassProvider(List::of)
                .locations(new String[0])
                .ignoreMigrationPatterns("*:pending");
    }

    private static final class ProgressCallback extends BaseCallback {
        @Override
        public boolean supports(Event event, Context context) {
            return event == Event.BEFORE_EACH_MIGRATE;
        }

        @Override
        public void handle(Event event, Context context) {
            MigrationInfo script = context.getMigrationInfo();
            UpgradeLog.logProgress("script %s, %s".formatted(script.getVersion(), script.getDescription()));
        }
    }

    @Override
    public Collection<LoadableResource> getResources(String prefix, String[] suffixes) {
        return scripts.stream()
                .<LoadableResource>map(
                        script -> new ClassPathResource(null, script, getClass().getClassLoader(), UTF_8))
                .filter(script -> script.getFilename().startsWith(prefix))
                .toList();
    }

    /** Flyway calls this for a script's configuration file, and no script has one. */
    @Override
    public @Nullable LoadableResource getResource(String name) {
        return null;
    }
}
