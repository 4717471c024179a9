package org.novaris.platform.config;

import java.util.Objects;
import java.util.stream.StreamSupport;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;

/** Reads secrets literally. {@code @ConfigProperty} would replace {@code $$} and {@code ${name}} inside them. */
public final class Secrets {
    private Secrets() {}

    /** Returns an empty string if {@code variable} is unset. Resolves a value that is a single variable reference. */
    public static String readSecret(String variable) {
        Config config = ConfigProvider.getConfig();
        // Config.getConfigValue also expands, and throws on a malformed expression. Sources are in order of priority.
        String literal = StreamSupport.stream(config.getConfigSources().spliterator(), false)
                .map(source -> source.getValue(variable))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        return literal.matches("\\$\\{[\\w.]+}")
                ? config.getOptionalValue(variable, String.class).orElse(literal)
                : literal;
    }
}
