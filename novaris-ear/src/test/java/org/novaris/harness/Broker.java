package org.novaris.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A broker run by {@code bin/novaris broker} from one of the shipped files, with the accounts of {@link User}. */
public final class Broker implements AutoCloseable {
    public static final String SERVER_PASSWORD = "only for test servers";

    private static Broker sharedInstance;

    private final int port = Ports.allocatePort();
    private final Map<String, String> environment = new HashMap<>();
    private final Path file;
    private Command process;

    public Broker(String file) {
        this.file = Installation.HOME.resolve("broker").resolve(file);
        setVariable("NOVARIS_DATA", Installation.createDataDirectory());
        setVariable("NOVARIS_BROKER_NAME", "broker" + port);
        setVariable("NOVARIS_BROKER_PORT", port);
        setVariable("NOVARIS_BROKER_PASSWORD", SERVER_PASSWORD);
        setVariable("JAVA_OPTS", "-Xmx512m -XX:TieredStopAtLevel=1");
    }

    /** Returns a running broker without a server. Tests must use their own destinations or leave shared ones empty. */
    public static synchronized Broker getShared() {
        if (sharedInstance == null) {
            sharedInstance = new Broker("single.xml").start();
        }
        return sharedInstance;
    }

    public Broker setVariable(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    public Broker start() {
        launch().awaitOutput("is ready");
        return this;
    }

    /** Starts the process without waiting for readiness, with {@code wrapper} as a command prefix. */
    public Command launch(String... wrapper) {
        var commandLine = new ArrayList<>(List.of(wrapper));
        commandLine.addAll(Installation.createCommandLine("broker", file.toString()));
        process = new Command(commandLine, environment, "");
        return process;
    }

    public Command getProcess() {
        return process;
    }

    public int getPort() {
        return port;
    }

    public String getUrl() {
        return "tcp://127.0.0.1:" + port;
    }

    public JmsClient connectAs(User user) {
        return new JmsClient(getUrl(), user);
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        if (process != null) {
            process.kill();
        }
    }
}
