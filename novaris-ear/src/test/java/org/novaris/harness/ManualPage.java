package org.novaris.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Markdown page whose code blocks are tested. */
public record ManualPage(Path file) {
    /** Returns the page's code blocks in {@code language}, concatenated. */
    public String getCode(String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Installation.readFile(file))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    /** Runs the {@code sh} blocks against {@code server}. Each comment in them must appear in the output, in order. */
    public void assertShellOutputMatchesComments(Server server) {
        String script = getCode("sh");
        var environment = Map.of("NOVARIS_URL", server.getUrl().toString(), "NOVARIS_PASSWORD", User.PASSWORD);
        assertThat(new Command(List.of("sh", "-e"), environment, script).expectSuccess())
                .containsSubsequence(script.lines()
                        .filter(line -> line.startsWith("# "))
                        .map(line -> line.substring(2))
                        .toList());
    }

    /**
     * Compiles the {@code java} blocks against the package's client and runs them against {@code server}, followed by
     * {@code finalStatements}. Only the address and the account are replaced. Returns the program's output.
     */
    public String runJavaCode(Server server, String finalStatements) throws IOException {
        Path source = Files.createTempDirectory(Installation.getWorkDirectory(), "program-")
                .resolve("Example.java");
        String statements = getCode("java")
                .replace("https://novaris.example.org:9443", server.getUrl().toString())
                .replace("\"ada\"", "\"" + User.ADMIN.getAccount() + "\"");
        Files.writeString(source, """
                import module java.base;
                import org.novaris.api.*;
                import org.novaris.api.claim.*;
                import org.novaris.api.policy.*;
                import org.novaris.api.report.*;
                import org.novaris.client.*;

                void main() {
                    String password = "%s";
                    %s
                    %s
                }
                """.formatted(User.PASSWORD, statements, finalStatements));
        return new Command(Installation.createJavaCommandLine(Installation.HOME + "/lib/*", source), Map.of(), "")
                .expectSuccess();
    }
}
