package org.novaris.notification.template;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateDirectoryTest {
    private static final String RELEASED_CLOSURE = """
            Your claim {{claimNumber}} is closed

            Dear {{addressee.name}},

            We have closed claim {{claimNumber}}, for your loss of {{lossDate}}.
            {{#closedAsSETTLED}}It is settled.{{/closedAsSETTLED}}\
            {{#closedAsDENIED}}We are sorry that we cannot pay it.{{/closedAsDENIED}}\
            {{#closedAsWITHDRAWN}}It was withdrawn.{{/closedAsWITHDRAWN}}\
            {{#closedAsDUPLICATE}}The same loss is handled under another claim.{{/closedAsDUPLICATE}}
            If you disagree, please tell us.

            {{insurer}}
            """;

    @TempDir
    Path directory;

    @Test
    void replacesUneditedReleasedTemplate() throws Exception {
        Files.writeString(directory.resolve("claim.closed.txt"), RELEASED_CLOSURE);

        var templates = new TemplateDirectory(directory, "Acme");

        assertThat(templates.listErrors()).isEmpty();
        assertThat(templates
                        .renderLetter("claim.closed", Map.of("closedWithoutPayment", true))
                        .text())
                .contains("We have made no payment for this loss.\nIf you disagree");
    }

    @Test
    void preservesEditedTemplate() throws IOException {
        Path file = Files.writeString(directory.resolve("claim.closed.txt"), RELEASED_CLOSURE + "Oslo\n");

        assertThat(new TemplateDirectory(directory, "Acme").listErrors()).isEmpty();

        assertThat(file).hasContent(RELEASED_CLOSURE + "Oslo\n");
    }

    /** A slash with spaces stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Subject {{#open}} / text                             | 1 | open
            Subject /  /  / text / {{#open}} / more / more       | 5 | open
            Subject / {{#a}} / text / {{/b}}                     | 4 | 'b'
            Subject /  / text / {{/never}}                       | 4 | never
            Subject /  / Dear {{addressee.name}, / {{insurer}}   | 3 | lacks its closing
            Subject / text / {{insurer                           | 3 | lacks its closing
            Subject / text / {{> footer}}                        | 3 | Partials
            Subject /  / Grüße                                   | 3 | not UTF-8
            ''                                                   | 1 | empty
            """)
    void reportsFileAndLineOfError(String source, int expectedLine, String expectedCause) throws IOException {
        var templates = new TemplateDirectory(directory, "Acme");
        Files.writeString(directory.resolve("claim.paid.txt"), source.replace(" / ", "\n"), ISO_8859_1);
        String expectedPrefix = "templates/claim.paid.txt, line " + expectedLine + ": ";

        assertThat(templates.listErrors())
                .singleElement()
                .asString()
                .startsWith(expectedPrefix)
                .contains(expectedCause);
        assertThatThrownBy(() -> templates.renderLetter("claim.paid", Map.of())).hasMessageStartingWith(expectedPrefix);
    }

    @Test
    void acceptsCommentsTripleBracesAndOtherDelimiters() throws Exception {
        var templates = new TemplateDirectory(directory, "Acme");
        Files.writeString(directory.resolve("claim.paid.txt"), "{{{insurer}}}\n{{! a comment }}{{&insurer}}");
        Files.writeString(directory.resolve("claim.noted.txt"), "Subject\n{{=<% %>=}}{{ <%insurer%>");

        assertThat(templates.renderLetter("claim.paid", Map.of())).isEqualTo(new Letter("Acme", "Acme\n"));
        assertThat(templates.renderLetter("claim.noted", Map.of()).text()).isEqualTo("{{ Acme\n");
    }
}
