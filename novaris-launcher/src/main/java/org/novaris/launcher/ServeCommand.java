package org.novaris.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import org.novaris.common.account.Account;
import org.novaris.common.account.PasswordHash;
import org.novaris.common.account.Role;
import org.novaris.common.net.Hosts;
import picocli.CommandLine.Command;

/** Prepares the data directory. If it succeeds, {@code bin/novaris} replaces its own process with Liberty. */
@Command(name = "serve", description = "Runs the server in the foreground.")
final class ServeCommand implements Callable<Integer> {
    private static final String ADMIN = "admin";
    private static final String ADMIN_PASSWORD_FILE = "admin.password";

    @Override
    public Integer call() throws IOException, SQLException {
        var settings = new Settings(System.getenv());
        var data = DataDirectory.openDirectory(settings.getDataDirectory());
        new Preflight(settings, data).checkPreconditions();
        data.writeCurrentFormat();
        data.deleteEmptyKeyFiles();
        System.out.println("Novaris is starting. Its data is in " + data.path());
        System.out.println(configureAdminAccount(data, settings.findValue("novaris.admin.password")));
        configureLiberty(settings, data);
        return 0;
    }

    /** Creates or updates the admin account, and returns the sign-in instructions to print. */
    @SuppressWarnings("SystemConsoleNull") // On Java 25, System.console() is null without a terminal.
    private static String configureAdminAccount(DataDirectory data, Optional<String> configuredPassword)
            throws IOException {
        Path file = data.path().resolve(ADMIN_PASSWORD_FILE);
        if (configuredPassword.isPresent()) {
            setAdminPassword(data, configuredPassword.get());
            Files.deleteIfExists(file);
            return "Sign in as admin, with the password in NOVARIS_ADMIN_PASSWORD.";
        }
        if (data.getAccountsFile().readAccounts().containsKey(ADMIN)) {
            return Files.exists(file) ? "Sign in as admin, with the password in " + file : "Sign in as admin.";
        }
        Files.deleteIfExists(file);
        String generatedPassword = data.readOrGenerateSecret(ADMIN_PASSWORD_FILE);
        setAdminPassword(data, generatedPassword);
        // Print the password only to a terminal, because redirected output may be persisted in a log.
        return System.console() != null
                ? "Sign in as admin, with the password " + generatedPassword + " (shown once; stored in " + file + ")"
                : "Sign in as admin, with the password in " + file;
    }

    private static void setAdminPassword(DataDirectory data, String password) throws IOException {
        var admin = new Account(ADMIN, PasswordHash.of(password), EnumSet.allOf(Role.class));
        data.getAccountsFile().updateAccounts(accounts -> accounts.put(ADMIN, admin));
    }

    /**
     * Regenerates Liberty's configuration at each start, so that the installation and the data directory can be moved.
     */
    private static void configureLiberty(Settings settings, DataDirectory data) throws IOException {
        String host = settings.getValue("novaris.http.host");
        String port = settings.getValue("novaris.http.port");
        boolean isLoopback = Hosts.isLoopback(host);

        var variables = new Properties();
        variables.setProperty("novaris.http.plain.port", isLoopback ? port : "-1");
        variables.setProperty("novaris.http.tls.port", isLoopback ? "-1" : port);
        variables.setProperty("novaris.keys.password", data.readOrGenerateSecret("keys/password"));
        // Liberty needs this before it reads server.xml.
        variables.setProperty("com.ibm.ws.logging.console.log.level", "WARNING");

        Path libertyDirectory = Files.createDirectories(data.getLibertyDirectory());
        try (var out = Files.newOutputStream(libertyDirectory.resolve("bootstrap.properties"))) {
            variables.store(out, "Written at each start.");
        }
        Files.writeString(libertyDirectory.resolve("server.xml"), """
                <server>
                  <include location="${env.NOVARIS_HOME}/server.xml"/>
                </server>
                """);
        StartupMonitor.writeServerAddress(
                data,
                (isLoopback ? "http" : "https") + "://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port);
    }
}
