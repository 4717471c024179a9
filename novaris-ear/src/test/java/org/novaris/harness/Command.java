package org.novaris.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionTimeoutException;

/** A child process with captured output. A shutdown hook kills it when the test JVM exits. */
public final class Command {
    /** Long enough for a server start that shares the CPU with other servers. */
    private static final Duration TIMEOUT = Duration.ofMinutes(3);

    private final Process process;
    private final Path output;

    public Command(List<String> commandLine, Map<String, String> environment, String input) {
        try {
            output = Files.createTempFile(Installation.getWorkDirectory(), "output-", ".txt");
            var builder =
                    new ProcessBuilder(commandLine).redirectErrorStream(true).redirectOutput(output.toFile());
            builder.environment().keySet().removeIf(name -> name.startsWith("NOVARIS_"));
            builder.environment().putAll(environment);
            process = builder.start();
            Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
            try (var in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns standard output and standard error as captured so far. */
    public String getOutput() {
        return Installation.readFile(output);
    }

    public long getPid() {
        return process.pid();
    }

    /** Waits until the output contains {@code text}, and fails if the process exits first. */
    public Command awaitOutput(String text) {
        try {
            await().atMost(TIMEOUT)
                    .until(() -> !process.isAlive() || getOutput().contains(text));
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("Timed out waiting for '" + text + "' in the output: " + getOutput(), e);
        }
        assertThat(getOutput()).contains(text);
        return this;
    }

    /** Waits for the process to exit and returns its exit code. */
    public int awaitExitCode() {
        await().atMost(TIMEOUT).until(() -> !process.isAlive());
        return process.exitValue();
    }

    /** Waits for exit code 0 and returns the output. */
    public String expectSuccess() {
        assertThat(awaitExitCode()).as(this::getOutput).isZero();
        return getOutput();
    }

    /** Waits for exit code 1 and asserts that the output is one line that contains {@code expectedTexts}. */
    public void expectFailure(String... expectedTexts) {
        assertThat(awaitExitCode()).as(this::getOutput).isOne();
        assertThat(getOutput()).contains(expectedTexts).hasLineCount(1);
    }

    /** Sends SIGTERM and waits for the process to exit. */
    public void stop() {
        process.destroy();
        awaitExitCode();
    }

    /** Sends SIGKILL to the process and its descendants. */
    public void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
