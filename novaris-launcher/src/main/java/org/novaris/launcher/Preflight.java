package org.novaris.launcher;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.novaris.broker.BrokerLoader;
import org.novaris.broker.Encryption;
import org.novaris.broker.adapter.BrokerUrl;
import org.novaris.platform.datadirectory.H2Url;

/** Checks for common causes of startup failure before Liberty starts, so that each gets a concise error message. */
record Preflight(Settings settings, DataDirectory data) {
    void checkPreconditions() throws IOException, SQLException {
        // The parent is bin/novaris, whose process becomes the server.
        if (!new DataDirectoryLock(data)
                .tryAcquire(ProcessHandle.current().parent().orElse(ProcessHandle.current()))) {
            throw new CommandException("Another server is already running on the data directory " + data.path() + ".");
        }
        if (Files.exists(data.getIncompleteRestoreMarker())) {
            throw new CommandException(
                    "A restore into " + data.path() + " was interrupted; run `novaris restore` again.");
        }
        checkPort("novaris.http.host", "novaris.http.port");
        checkTrustedProxies();
        if (settings.getValue("novaris.broker.url").equals(BrokerUrl.EMBEDDED)) {
            checkBroker(settings);
            checkPort("novaris.broker.host", "novaris.broker.port");
        }
        new DatabaseCheck(settings, data).checkConfiguredDatabase();
    }

    static void checkBroker(Settings settings) {
        settings.listVariableNames()
                .forEach(name ->
                        settings.findValue(name).ifPresent(value -> BrokerLoader.validateVariable(name, value)));
        var _ = new Encryption(
                settings.getValue("novaris.broker.host"),
                settings.getValue("novaris.broker.keystore"),
                settings.getValue("novaris.broker.keystore.password"),
                Boolean.parseBoolean(settings.getValue("novaris.broker.unencrypted")));
    }

    private void checkTrustedProxies() {
        try {
            var _ = Pattern.compile(settings.getValue("novaris.http.proxies"));
        } catch (PatternSyntaxException e) {
            throw new CommandException("NOVARIS_HTTP_PROXIES is not a valid regular expression (%s): %s"
                    .formatted(e.getDescription(), e.getPattern()));
        }
    }

    private void checkPort(String hostSetting, String portSetting) {
        String host = settings.getValue(hostSetting);
        String port = settings.getValue(portSetting);
        try {
            new ServerSocket(Integer.parseInt(port), 0, host.equals("*") ? null : InetAddress.getByName(host)).close();
        } catch (IOException | IllegalArgumentException e) {
            throw new CommandException("Novaris cannot listen on port %s of %s (%s); change %s or %s."
                    .formatted(
                            port,
                            host,
                            e.getMessage(),
                            Settings.toEnvironmentName(portSetting),
                            Settings.toEnvironmentName(hostSetting)));
        }
    }

    static Connection openDatabaseConnection(Settings settings) {
        String url = settings.getValue("novaris.db.url");
        if (!H2Url.isH2(url) && !url.startsWith("jdbc:postgresql:")) {
            throw new CommandException("NOVARIS_DB_URL must begin with jdbc:postgresql: or jdbc:h2:.");
        }
        if (!H2Url.isH2(url) && !Boolean.parseBoolean(settings.getValue("novaris.db.unverified"))) {
            PostgresTransport.requireVerifiedTls(url);
        }
        try {
            return DriverManager.getConnection(
                    url, settings.getValue("novaris.db.user"), settings.getValue("novaris.db.password"));
        } catch (SQLException e) {
            String cause = String.valueOf(e.getMessage()).replace(url, "NOVARIS_DB_URL");
            throw new CommandException("Novaris cannot connect to the database (" + cause
                    + "); check NOVARIS_DB_URL, NOVARIS_DB_USER and NOVARIS_DB_PASSWORD.");
        }
    }
}
