package org.novaris.notification.document.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.CloudEvent;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.DeductibleBasis;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;

class ScheduleRendererTest {
    private static final ScheduleRenderer RENDERER = new ScheduleRenderer("Harbour Mutual", List.of());
    private static final LocalDate START = LocalDate.of(2025, 1, 1);
    private static final List<Coverage> COVERAGES = List.of(createCoverage("BUILDING"), createCoverage("CONTENTS"));

    @Test
    void rendersPolicyInAboutEightKilobytes() throws IOException {
        byte[] pdf = RENDERER.renderPdf(createIssuedEvent("Olena Коваль"));

        assertThat(extractText(pdf))
                .contains("Harbour Mutual", "Policy number HO-1001", "Last day of the term 31 December 2025")
                .contains("BUILDING 1,250,000.00 1,000.00 None", "Premium for the term 4,018.00 EUR", "Page 1 of 1")
                .doesNotContain("cannot print");
        assertThat(pdf).hasSizeLessThan(8500);
    }

    @ParameterizedTest
    @CsvSource({
        "ISSUED, Policy schedule",
        "ENDORSED, Endorsement",
        "CANCELLED, Notice of cancellation",
        "REINSTATED, Notice of reinstatement",
        "RENEWED, Renewal schedule"
    })
    void rendersTitleForChangeType(ChangeType type, String title) throws IOException {
        assertThat(extractText(RENDERER.renderPdf(createEvent(type, "Anna", COVERAGES))))
                .startsWith("Harbour Mutual " + title);
    }

    @Test
    void listsEndorsementChanges() throws IOException {
        assertThat(extractText(RENDERER.renderPdf(createEvent(ChangeType.ENDORSED, "Anna", COVERAGES))))
                .contains("BUILDING Now: limit 1,250,000.00 EUR", "GLASS Removed", "Change in premium +368.00 EUR");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Łukasz Wróbel", "Νίκος Παπαδόπουλος", "Олена Їжак", "Nguyễn Thị Hương", "O'Neil (\\) <b>"})
    void printsEuropeanAndVietnameseNames(String name) throws IOException {
        assertThat(extractText(RENDERER.renderPdf(createIssuedEvent(name))))
                .contains(name)
                .doesNotContain("cannot print");
    }

    @Test
    void normalizesAccentsAndLineBreaks() throws IOException {
        assertThat(extractText(RENDERER.renderPdf(createIssuedEvent("Jose\u0301\tde\r\nSouza"))))
                .contains("José de Souza");
    }

    @ParameterizedTest
    @CsvSource({"王伟, [U+738B][U+4F1F]", "علي, [U+0639][U+0644][U+064A]", "Ann 😀, Ann [U+1F600]"})
    void replacesMissingGlyphsWithCodePoints(String name, String expectedText) throws IOException {
        assertThat(extractText(RENDERER.renderPdf(createIssuedEvent(name)))).contains(expectedText, "cannot print");
    }

    /** Arabic is expected as presentation forms in visual order. A name with a vowel sign becomes placeholders. */
    @ParameterizedTest
    @CsvSource({
        "Ѡн, Ѡн",
        "דן כהן, ןהכ ןד",
        "علي, \uFEF2\uFEE0\uFECB",
        "سلام (Ali), (Ali) \uFEE1\uFEFC\uFEB3",
        "داود 12, 12 \uFEA9\uFEED\uFE8D\uFEA9",
        "عَلي, [U+0639][U+064E][U+0644][U+064A]"
    })
    void rendersAdditionalScriptsWithExtraFont(String name, String expectedGlyphs, @TempDir Path directory)
            throws IOException {
        Path font = directory.resolve("extra.ttf");
        try (var in = getClass().getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf")) {
            Files.copy(in, font);
        }
        byte[] pdf = new ScheduleRenderer("H", List.of(font)).renderPdf(createIssuedEvent(name));

        assertThat(extractText(RENDERER.renderPdf(createIssuedEvent(name)))).contains("cannot print");
        assertThat(extractGlyphs(pdf)).contains("Policyholder" + expectedGlyphs + "E-mail");
    }

    @Test
    void reportsInvalidFontFile(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("notes.ttf"), "not a font");

        assertThatThrownBy(() -> new ScheduleRenderer("H", List.of(file))).hasMessageContaining("notes.ttf");
    }

    @Test
    void wrapsLongTextAcrossPages() throws IOException {
        String name = "W".repeat(200);
        var coverages = IntStream.range(0, 200)
                .mapToObj(i -> createCoverage("SITE " + i))
                .toList();

        String text = extractText(RENDERER.renderPdf(createEvent(ChangeType.ISSUED, name, coverages)));

        assertThat(text).doesNotContain("W".repeat(50)).contains("Page 7 of 7");
        assertThat(text.replace(" ", "")).contains(name);
        assertThat(coverages).allMatch(coverage -> text.contains(coverage.code() + " 1,250,000.00"));
        assertThat(text.split("Limit per claim", -1)).hasSize(8);
    }

    @Test
    void rendersDocumentsConcurrently() throws IOException {
        var names = IntStream.range(0, 200)
                .mapToObj(i -> "N" + i + (char) ('а' + i % 20))
                .toList();

        var pdfs = names.parallelStream()
                .map(name -> RENDERER.renderPdf(createIssuedEvent(name)))
                .toList();

        for (int i = 0; i < names.size(); i++) {
            assertThat(extractText(pdfs.get(i))).contains(names.get(i));
        }
    }

    private static String extractText(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return new PDFTextStripper().getText(document).replaceAll("\\s+", " ");
        }
    }

    /** Returns the glyphs of {@code pdf} in drawing order. */
    private static String extractGlyphs(byte[] pdf) throws IOException {
        var drawn = new StringBuilder();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition glyph) {
                    drawn.append(glyph.getUnicode());
                }
            }.getText(document);
        }
        return drawn.toString();
    }

    static Coverage createCoverage(String code) {
        return new Coverage(new Code(code), new BigDecimal("1250000"), new BigDecimal("1000"), null);
    }

    static CloudEvent<PolicyEventData> createIssuedEvent(String name) {
        return createEvent(ChangeType.ISSUED, name, COVERAGES);
    }

    static CloudEvent<PolicyEventData> createEvent(ChangeType type, String name, List<Coverage> coverages) {
        var number = new PolicyNumber("HO-1001");
        var holder = new Holder(name, "holder@example.org");
        var premium = new BigDecimal("4018");
        var policy = new Policy(
                number,
                new Code("HOME"),
                Currency.getInstance("EUR"),
                premium,
                holder,
                START,
                START.plusYears(1),
                DeductibleBasis.PER_COVERAGE,
                coverages,
                Policy.Status.IN_FORCE,
                START,
                1,
                premium);
        var changes = List.of(
                new CoverageChange(new Code("BUILDING"), new BigDecimal("1250000"), null, null, false),
                new CoverageChange(new Code("GLASS"), null, null, null, true));
        var endorsement = type == ChangeType.ENDORSED ? new Endorsement(START, null, null, changes, null) : null;
        var change = new PolicyChange(
                1,
                type,
                START,
                Instant.EPOCH,
                "uma",
                new BigDecimal("368"),
                null,
                null,
                endorsement,
                1,
                false,
                List.of());
        return new CloudEvent<>(
                "1",
                type.getEventType(),
                number,
                Instant.EPOCH,
                new PolicyEventData(policy, change, holder, null, null));
    }
}
