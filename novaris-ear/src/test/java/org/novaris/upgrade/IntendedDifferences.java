package org.novaris.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.novaris.harness.ReleasedFixture;

/** Checks the differences from the released responses against {@code intended-differences.txt}, in both directions. */
final class IntendedDifferences {
    private static final Path FILE = ReleasedFixture.DIRECTORY.resolve("intended-differences.txt");
    private static final Path UNINTENDED_FILE = Path.of("target", "unintended-differences.txt");

    private IntendedDifferences() {}

    static void assertExactlyIntended(List<String> differences) throws IOException {
        List<Pattern> patterns = Files.readAllLines(FILE).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> Pattern.compile(Pattern.quote(line).replace("*", "\\E.*\\Q")))
                .toList();
        List<String> unintended = differences.stream()
                .filter(difference -> patterns.stream()
                        .noneMatch(pattern -> pattern.matcher(difference).matches()))
                .distinct()
                .toList();
        Files.write(UNINTENDED_FILE, unintended);
        assertThat(unintended)
                .withFailMessage(
                        "%d differences are not in %s. %s has them all; the first are:%n%s",
                        unintended.size(),
                        FILE,
                        UNINTENDED_FILE,
                        String.join("\n", unintended.stream().limit(30).toList()))
                .isEmpty();
        assertThat(patterns)
                .filteredOn(pattern -> differences.stream().noneMatch(pattern.asMatchPredicate()))
                .as("lines of %s that match no difference", FILE)
                .isEmpty();
    }
}
