package org.novaris.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.createPolicyJson;
import static org.novaris.harness.Samples.getHolderEmail;

import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.novaris.harness.AnyDatabase;

/** A holder name in any script gets a document and an e-mail. A character without a glyph is printed as its code point. */
@AnyDatabase
class NamesIT {
    final FaultTestFixture fixture = FaultTestFixture.getShared();
    final String number = createUniqueId("name");

    @ParameterizedTest
    @CsvSource({
        "Łucja Żółć, Łucja Żółć",
        "Ελένη Παπαδοπούλου, Ελένη Παπαδοπούλου",
        "Пётр Чайковский, Пётр Чайковский",
        "Nguyễn Thị Hương, Nguyễn Thị Hương",
        "Anna\tMüller, Anna Müller",
        "王芳, [U+738B][U+82B3]",
        "علي, [U+0639][U+0644][U+064A]",
        "Sam 😀, Sam [U+1F600]"
    })
    void rendersNameInDocumentAndMail(String name, String printed) throws Exception {
        MimeMessage mail = issuePolicyAndAwaitMail(name);

        assertThat((String) ((Multipart) mail.getContent()).getBodyPart(0).getContent())
                .contains("Dear " + name + ",");
        try (var pdf = Loader.loadPDF(ConsistencyCheck.readAttachment(mail))) {
            String text = new PDFTextStripper().getText(pdf);
            assertThat(text).contains(printed);
            assertThat(text.contains("cannot print")).isEqualTo(printed.contains("[U+"));
        }
    }

    @Test
    void preventsHeaderInjection() throws Exception {
        Path template = fixture.server().getDataDirectory().resolve("templates/policy.issued.txt");
        issuePolicyAndAwaitMail("First", createUniqueId("name"));
        String originalTemplate = Files.readString(template);
        Files.writeString(template, "For {{addressee.name}}\n\nDear {{addressee.name}}");
        try {
            MimeMessage mail = issuePolicyAndAwaitMail("Eve\r\nBcc: eve@example.org\r\n\r\n.\r\nQUIT");

            assertThat(mail.getSubject()).isEqualTo("For Eve Bcc: eve@example.org . QUIT");
            assertThat(mail.getHeader("Bcc")).isNull();
            assertThat(ConsistencyCheck.readAttachment(mail)).startsWith("%PDF".getBytes(UTF_8));
            assertThat(fixture.smtp().getMessagesTo("eve@example.org")).isEmpty();
        } finally {
            Files.writeString(template, originalTemplate);
        }
        fixture.createAdminClient()
                .post(
                        "/api/policies",
                        createPolicyJson(createUniqueId("name"), "Eve", "a@example.org\r\nBcc: eve@example.org"))
                .expectStatus(422);
    }

    private MimeMessage issuePolicyAndAwaitMail(String name) {
        return issuePolicyAndAwaitMail(name, number);
    }

    private MimeMessage issuePolicyAndAwaitMail(String name, String policyNumber) {
        fixture.createAdminClient()
                .post("/api/policies", createPolicyJson(policyNumber, name, getHolderEmail(policyNumber)))
                .expectStatus(201);
        return await().until(() -> fixture.smtp().getMessagesTo(getHolderEmail(policyNumber)), mail -> !mail.isEmpty())
                .get(0);
    }
}
