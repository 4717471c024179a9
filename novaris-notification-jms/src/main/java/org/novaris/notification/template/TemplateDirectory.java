package org.novaris.notification.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.novaris.common.io.AtomicFiles;

/**
 * The directory of letter templates: one Mustache file per event type, whose first line is the subject. A
 * shipped file is installed when it is missing or is an unedited copy from an earlier release.
 */
public final class TemplateDirectory {
    private static final List<String> SHIPPED = List.of(
            "policy.issued",
            "policy.endorsed",
            "policy.cancelled",
            "policy.reinstated",
            "policy.renewed",
            "claim.registered",
            "claim.paid",
            "claim.voided",
            "claim.closed");
    /** The SHA-256 of each template that an earlier release shipped with other wording. */
    private static final Set<String> SUPERSEDED_CHECKSUMS = Set.of(
            "cf92f0bb1f0971d7be635babba1822293d6ffb26f11647014e4f53a49873834f",
            "4cc144d22e3f60484f242edc18aaeb778c2f6f5cf1858f9abffd54b6b97041d1",
            "fe057d1edee10262d219183433e81e960dd869583042f7fc3d10c677355b2518");

    private static final Pattern EVENT_TYPE = Pattern.compile("(policy|claim)\\.[a-z-]+");
    /** JMustache gives a line number only in its message. */
    private static final Pattern LINE_NUMBER = Pattern.compile("(?s)(.*) (?:@|on) line (\\d+).*");
    /** JMustache parses a tag without closing braces as text, and resolves a partial only during rendering. */
    private static final Pattern UNSUPPORTED_TAG = Pattern.compile("\\{\\{(?:\\s*[<>]|(?![^{}]*+}}|[{!]))");

    private static final Mustache.Compiler MUSTACHE =
            Mustache.compiler().escapeHTML(false).defaultValue("").emptyStringIsFalse(true);

    private record Part(String name, Template template, int firstLine) {
        static Part create(String name, String source, int firstLine) throws TemplateException {
            try {
                return new Part(name, MUSTACHE.compile(source), firstLine);
            } catch (MustacheException e) {
                throw toTemplateException(name, firstLine, e);
            }
        }

        String renderText(Map<String, @Nullable Object> fields) throws TemplateException {
            try {
                return template.execute(fields);
            } catch (MustacheException e) {
                throw toTemplateException(name, firstLine, e);
            }
        }
    }

    private record Compiled(FileTime modified, Part subject, Part text) {}

    private final Map<String, Compiled> compiledByName = new ConcurrentHashMap<>();
    private final Path directory;
    private final String insurer;

    TemplateDirectory(Path directory, String insurer) throws IOException {
        this.directory = Files.createDirectories(directory);
        this.insurer = insurer;
        for (String name : SHIPPED) {
            Path file = getFile(name);
            if (!Files.exists(file) || SUPERSEDED_CHECKSUMS.contains(DigestUtils.sha256Hex(Files.readAllBytes(file)))) {
                installShippedTemplate(name);
            }
        }
    }

    public boolean hasTemplate(String name) {
        return SHIPPED.contains(name) || (EVENT_TYPE.matcher(name).matches() && Files.exists(getFile(name)));
    }

    Set<String> listNames() {
        Set<String> names = new TreeSet<>(SHIPPED);
        try (Stream<Path> files = Files.list(Files.createDirectories(directory))) {
            files.map(file -> file.getFileName().toString().replaceFirst("\\.txt$", ""))
                    .filter(this::hasTemplate)
                    .forEach(names::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return names;
    }

    /** Returns one error message for each template that cannot be read or parsed. */
    public List<String> listErrors() {
        List<String> errors = new ArrayList<>();
        for (String name : listNames()) {
            try {
                loadTemplate(name);
            } catch (TemplateException e) {
                errors.add(e.describeError());
            }
        }
        return errors;
    }

    /** Unlike the modification time, this is not preserved when a file is copied or moved into the directory. */
    Optional<Instant> findChangeTime(String name) {
        try {
            return Optional.of(((FileTime) Files.getAttribute(getFile(name), "unix:ctime")).toInstant());
        } catch (IOException | UnsupportedOperationException _) {
            return Optional.empty();
        }
    }

    public Letter renderLetter(String name, Map<String, ? extends @Nullable Object> eventFields)
            throws TemplateException {
        Map<String, @Nullable Object> fields = new HashMap<>(eventFields);
        fields.put("insurer", insurer);
        Compiled template = loadTemplate(name);
        String subject = template.subject()
                .renderText(fields)
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ")
                .strip();
        return new Letter(subject, template.text().renderText(fields));
    }

    private Compiled loadTemplate(String name) throws TemplateException {
        try {
            FileTime modified = Files.getLastModifiedTime(getFile(name));
            Compiled compiled = compiledByName.get(name);
            if (compiled == null || !compiled.modified().equals(modified)) {
                compiled = compileTemplate(name, readSource(name), modified);
                compiledByName.put(name, compiled);
            }
            return compiled;
        } catch (IOException e) {
            throw new TemplateException(
                    name, "The file cannot be read (" + e.getClass().getSimpleName() + ")");
        }
    }

    private String readSource(String name) throws IOException, TemplateException {
        try {
            return Files.readString(getFile(name));
        } catch (CharacterCodingException _) {
            String source = new String(Files.readAllBytes(getFile(name)), UTF_8);
            throw new TemplateException(name, getLineNumber(source, source.indexOf('\uFFFD')), "The text is not UTF-8");
        }
    }

    private static Compiled compileTemplate(String name, String source, FileTime modified) throws TemplateException {
        String[] parts = (source + "\n").split("\\R", 2);
        // An editor truncates the file before it writes, and an empty letter must not be sent meanwhile.
        if (source.isBlank()) {
            throw new TemplateException(name, 1, "The file is empty");
        }
        Matcher unsupportedTag = UNSUPPORTED_TAG.matcher(source);
        if (!source.contains("{{=") && unsupportedTag.find()) {
            throw new TemplateException(
                    name,
                    getLineNumber(source, unsupportedTag.start()),
                    unsupportedTag.group().equals("{{") ? "A tag lacks its closing }}" : "Partials are not supported");
        }
        int textIndex = parts[1].length() - parts[1].stripLeading().length();
        return new Compiled(
                modified,
                Part.create(name, parts[0], 1),
                Part.create(name, parts[1].strip() + "\n", 1 + getLineNumber(parts[1], textIndex)));
    }

    private static TemplateException toTemplateException(String name, int firstLine, MustacheException failure) {
        String message = String.valueOf(failure.getMessage());
        Matcher located = LINE_NUMBER.matcher(message);
        return located.matches()
                ? new TemplateException(name, firstLine + Integer.parseInt(located.group(2)) - 1, located.group(1))
                : new TemplateException(name, message);
    }

    private static int getLineNumber(String source, int index) {
        return 1
                + (int) source.chars()
                        .limit(Math.max(0, index))
                        .filter(c -> c == '\n')
                        .count();
    }

    private void installShippedTemplate(String name) throws IOException {
        try (InputStream shipped =
                requireNonNull(TemplateDirectory.class.getResourceAsStream("/templates/" + name + ".txt"))) {
            AtomicFiles.writeString(getFile(name), new String(shipped.readAllBytes(), UTF_8));
        }
    }

    private Path getFile(String name) {
        return directory.resolve(name + ".txt");
    }
}
