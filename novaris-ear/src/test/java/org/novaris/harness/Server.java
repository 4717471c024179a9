package org.novaris.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.activemq.ActiveMQConnectionFactory;

/**
 * The packaged server, run by {@code bin/novaris} with its own data directory, ports and SMTP server, on H2 or on
 * {@link Postgres}. Use {@link #sharedInstance} unless a test must stop its server or change its settings.
 */
public final class Server implements AutoCloseable {
    /** The timeout for any expected condition, and the default of Awaitility's {@code await()}. */
    public static final Duration TIMEOUT = Duration.ofSeconds(60);

    private static Server sharedInstance;

    private final Path dataDirectory = Installation.createDataDirectory();
    private final SmtpServer smtpServer = new SmtpServer();
    private final Map<String, String> environment = new HashMap<>();
    private final List<String> wrapper = new ArrayList<>();
    private Command process;

    public Server() {
        setVariable("NOVARIS_DATA", dataDirectory);
        setVariable("NOVARIS_HTTP_PORT", Ports.allocatePort());
        setVariable("NOVARIS_BROKER_PORT", Ports.allocatePort());
        setVariable("NOVARIS_SMTP_HOST", "127.0.0.1");
        setVariable("NOVARIS_SMTP_PORT", smtpServer.getPort());
        setVariable("NOVARIS_MAIL_FROM", "novaris@localhost");
        // A test server is too short-lived to benefit from the C2 compiler.
        setVariable("JAVA_OPTS", "-Xmx1g -XX:TieredStopAtLevel=1");
        if (Postgres.isConfigured()) {
            setVariable("NOVARIS_DB_URL", Postgres.createDatabase());
        }
    }

    /** Returns the running server that all tests share. Tests must use unique policy numbers and restore its state. */
    public static synchronized Server getShared() {
        if (sharedInstance == null) {
            sharedInstance = new Server();
            sharedInstance.launch();
        }
        return sharedInstance.awaitReady();
    }

    /** Sets an environment variable for the next start; null removes it. */
    public Server setVariable(String variable, Object value) {
        environment.compute(variable, (name, old) -> value == null ? null : value.toString());
        return this;
    }

    public String getVariable(String variable) {
        return environment.get(variable);
    }

    /** Writes the operator's own {@code server.xml}, with these elements. */
    public Server writeServerXml(String elements) {
        try {
            Files.writeString(dataDirectory.resolve("server.xml"), "<server>\n" + elements + "\n</server>\n");
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sets a command prefix, such as a tracer, for the next start. */
    public Server setWrapperCommand(String... program) {
        wrapper.clear();
        wrapper.addAll(List.of(program));
        return this;
    }

    /** Starts the server on its data directory and waits until it is ready. */
    public Server start() {
        launch();
        return awaitReady();
    }

    /** Starts the server without waiting for readiness. */
    public Command launch() {
        var commandLine = new ArrayList<>(wrapper);
        commandLine.addAll(Installation.createCommandLine("serve"));
        process = new Command(commandLine, environment, "");
        return process;
    }

    /** Starts the server and sends SIGKILL within milliseconds of {@code condition} becoming true. */
    public void launchAndKillWhen(Callable<Boolean> condition) {
        Command started = launch();
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(2))
                .alias("the condition for the kill")
                .failFast(() -> assertThat(started.getOutput()).doesNotContain("did not start"))
                .until(condition);
        kill();
    }

    /** Starts the server and sends SIGKILL as soon as it has logged {@code text}. */
    public void launchAndKillAfterLogging(String text) throws IOException {
        Path log = dataDirectory.resolve("logs/messages.log");
        Files.deleteIfExists(log);
        launchAndKillWhen(() -> Files.exists(log) && readLog().contains(text));
    }

    public Server awaitReady() {
        process.awaitOutput("Novaris is ready");
        return this;
    }

    /** Returns the process of the most recent start. */
    public Command getProcess() {
        return process;
    }

    /** Sends SIGTERM and waits for the process to exit. */
    public Server stop() {
        process.stop();
        return this;
    }

    /** Sends SIGKILL. */
    public Server kill() {
        process.kill();
        return this;
    }

    /** Runs {@code bin/novaris} with this server's settings. Client commands sign in as the admin. */
    public Command runCommand(String... arguments) {
        return runCommandWithInput("", arguments);
    }

    public Command runCommandWithInput(String input, String... arguments) {
        var variables = new HashMap<>(environment);
        variables.putIfAbsent("NOVARIS_URL", getUrl().toString());
        variables.putIfAbsent("NOVARIS_USER", User.ADMIN.getAccount());
        variables.putIfAbsent("NOVARIS_PASSWORD", User.PASSWORD);
        return new Command(Installation.createCommandLine(arguments), variables, input);
    }

    public URI getUrl() {
        return URI.create("http://127.0.0.1:" + getVariable("NOVARIS_HTTP_PORT"));
    }

    public ApiClient createAnonymousClient() {
        return new ApiClient(getUrl(), Map.of());
    }

    public ApiClient createClient(User user) {
        return createAnonymousClient().withBasicAuth(user.getAccount(), User.PASSWORD);
    }

    /** Signs in to the console and returns a client that has the session's cookies and posts forms. */
    public ApiClient signInToConsole(String account, String password) {
        ApiClient forms = createAnonymousClient().withHeader("Content-Type", "application/x-www-form-urlencoded");
        ApiResponse response =
                forms.post("/sign-in", "account=%s&password=%s", account, URLEncoder.encode(password, UTF_8));
        return forms.withHeader("Cookie", response.expectStatus(303).getCookies());
    }

    public String getBrokerUrl() {
        return environment.getOrDefault("NOVARIS_BROKER_URL", "tcp://127.0.0.1:" + getVariable("NOVARIS_BROKER_PORT"));
    }

    /** Returns a started connection to the server's broker. */
    public Connection connectToBroker(User user) throws JMSException {
        var connection =
                new ActiveMQConnectionFactory(getBrokerUrl()).createConnection(user.getAccount(), User.PASSWORD);
        connection.start();
        return connection;
    }

    /** Returns a JDBC connection to the server's database. On H2 the server must be stopped. */
    public java.sql.Connection connectToDatabase() throws SQLException {
        String h2Url = "jdbc:h2:file:" + dataDirectory + "/database/novaris;DB_CLOSE_DELAY=0";
        return DriverManager.getConnection(environment.getOrDefault("NOVARIS_DB_URL", h2Url), "novaris", "");
    }

    public SmtpServer getSmtpServer() {
        return smtpServer;
    }

    public Path getDataDirectory() {
        return dataDirectory;
    }

    /** Returns Liberty's {@code messages.log} of the most recent start. */
    public String readLog() {
        return Installation.readFile(dataDirectory.resolve("logs/messages.log"));
    }

    @Override
    public void close() {
        if (process != null) {
            process.kill();
        }
        smtpServer.close();
    }
}
