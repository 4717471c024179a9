package org.novaris.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.novaris.common.io.XmlFiles;
import org.w3c.dom.Element;

/**
 * Resolves the variables of the installation's and the operator's {@code server.xml} without Liberty. The precedence is
 * Liberty's: a {@code value} attribute, a system property, an environment variable, then a {@code defaultValue}.
 */
final class Settings {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}]+)}");

    private final Map<String, String> values = new HashMap<>();
    private final Map<String, String> defaults = new HashMap<>();
    private final Map<String, String> environment;

    Settings(Map<String, String> environment) throws IOException {
        this.environment = environment;
        for (Path file : List.of(
                getHomeDirectory().resolve("server.xml"), getDataDirectory().resolve("server.xml"))) {
            if (Files.exists(file)) {
                XmlFiles.findElements(XmlFiles.readRootElement(file), "variable")
                        .forEach(this::declareVariable);
            }
        }
    }

    /** Returns the names of the declared variables. */
    Stream<String> listVariableNames() {
        return Stream.concat(values.keySet().stream(), defaults.keySet().stream());
    }

    Migrations getMigrations() {
        return new Migrations(getHomeDirectory().resolve("novaris.ear"));
    }

    /** Returns the installation directory. */
    Path getHomeDirectory() {
        return Path.of(getValue("novaris.home"));
    }

    Path getDataDirectory() {
        return Path.of(getValue("novaris.data"));
    }

    String getValue(String name) {
        return findValue(name).orElse("");
    }

    /** Returns the value of the variable {@code name}, or empty if it is unset or blank. */
    Optional<String> findValue(String name) {
        return Optional.ofNullable(values.get(name))
                .map(this::expandReferences)
                .or(() -> Optional.ofNullable(System.getProperty(name)))
                .or(() -> Optional.ofNullable(environment.get(toEnvironmentName(name))))
                .or(() -> Optional.ofNullable(defaults.get(name)).map(this::expandReferences))
                .filter(value -> !value.isBlank());
    }

    static String toEnvironmentName(String name) {
        return name.toUpperCase(Locale.ROOT).replace('.', '_');
    }

    private void declareVariable(Element variable) {
        if (variable.hasAttribute("value")) {
            values.put(variable.getAttribute("name"), variable.getAttribute("value"));
        } else {
            defaults.put(variable.getAttribute("name"), variable.getAttribute("defaultValue"));
        }
    }

    private String expandReferences(String text) {
        return REFERENCE.matcher(text).replaceAll(reference -> Matcher.quoteReplacement(getValue(reference.group(1))));
    }
}
