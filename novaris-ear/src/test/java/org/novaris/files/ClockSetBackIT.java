package org.novaris.files;

import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;
import static java.time.temporal.ChronoUnit.DAYS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Command;
import org.novaris.harness.Metrics;
import org.novaris.harness.Server;

/** Runs a server under libfaketime, which reads the offset of the server's wall clock from a file. */
@AnyDatabase
class ClockSetBackIT {
    private static final LocalDate TERM_START = LocalDate.of(2025, 1, 1);
    private static final int TERM_DAYS = 20_000;

    @Test
    void repeatsReportsAfterTheClockIsSetBack() throws IOException {
        String library = findFaketimeLibrary();
        try (var server = new Server()) {
            server.setVariable("LD_PRELOAD", library)
                    .setVariable(
                            "FAKETIME_TIMESTAMP_FILE", server.getDataDirectory().resolve("clock-offset"))
                    .setVariable("FAKETIME_CACHE_DURATION", 1)
                    .setVariable("FAKETIME_DISABLE_SHM", 1)
                    // Timeouts stay on the real monotonic clock. The fix would make the JVM's timed waits spin.
                    .setVariable("FAKETIME_DONT_FAKE_MONOTONIC", 1)
                    .setVariable("FAKETIME_FORCE_MONOTONIC_FIX", 0)
                    .setVariable("NOVARIS_TIME_ZONE", "UTC");
            writeClockOffset(server, 400);
            var book = new ImportFixture(server.start());
            book.importFile(
                    "policies",
                    ImportFixture.POLICIES
                            + "#P,HOME,EUR,Anna,,%s,%s,%d,BUILDING,100000,0"
                                    .formatted(TERM_START, TERM_START.plusDays(TERM_DAYS), TERM_DAYS));
            changeBook(book, 1);
            List<ApiResponse> reports = new ArrayList<>(getReports(book.admin));
            waitUntilClockHasOffset(book.admin, 400);

            writeClockOffset(server, 0);
            waitUntilClockHasOffset(book.admin, 0);
            assertEarnedUntilToday(book.admin);
            changeBook(book, 2);
            assertRepeated(book.admin, reports);

            // The last commits before the kill are those of reports, which change none of the book.
            reports.addAll(getReports(book.admin));
            server.kill();
            writeClockOffset(server, -3);
            server.setVariable("NOVARIS_TIME_ZONE", "Pacific/Kiritimati").start();
            waitUntilClockHasOffset(book.admin, -3);
            changeBook(book, 3);
            // The killed server's outbox lease ends three days ahead.
            await().until(() -> Metrics.countUnpublishedEvents(book.admin) == 0);
            assertRepeated(book.admin, reports);
        }
    }

    private static String findFaketimeLibrary() {
        var probe = new Command(List.of("sh", "-c", "faketime -m -f +0 printenv LD_PRELOAD"), Map.of(), "");
        boolean installed = probe.awaitExitCode() == 0;
        assertThat(installed || !"true".equals(System.getenv("CI")))
                .as("CI needs faketime")
                .isTrue();
        assumeTrue(installed, "faketime is not on the PATH");
        return probe.getOutput().strip();
    }

    private static void writeClockOffset(Server server, int offsetDays) throws IOException {
        Path temporaryFile = Files.writeString(
                server.getDataDirectory().resolve("clock-offset.new"), "%+dd\n".formatted(offsetDays));
        Files.move(temporaryFile, server.getDataDirectory().resolve("clock-offset"), StandardCopyOption.ATOMIC_MOVE);
    }

    /** An unauthenticated request shows the wall clock in its {@code Date} header, and writes nothing. */
    private static void waitUntilClockHasOffset(ApiClient api, int offsetDays) {
        await().untilAsserted(() -> {
            Instant serverTime = RFC_1123_DATE_TIME.parse(
                    new ApiClient(api.server(), Map.of()).get("/sign-in").getHeader("Date"), Instant::from);
            assertThat(Duration.between(Instant.now().plus(offsetDays, DAYS), serverTime)
                            .abs())
                    .isLessThan(Duration.ofHours(1));
        });
    }

    /** Makes one write of each kind that reports read. */
    private static void changeBook(ImportFixture book, int round) {
        book.importFile("claims", ImportFixture.CLAIMS + "#%d,#P,2025-03-0%1$d,BUILDING,1000".formatted(round));
        book.importFile("transactions", ImportFixture.ENTRIES + "#%d,2025-03-10,PAYMENT,BUILDING,100".formatted(round));
        book.admin
                .post(
                        book.getClaimPath("#1") + "/amendments",
                        "{\"lossDate\": \"2025-02-0%s\", \"reason\": \"Typing error\"}",
                        round)
                .expectStatus(201);
        // It takes effect after today, so each day until today earns 1.00.
        book.admin
                .withNewIdempotencyKey()
                .post(
                        book.applyPrefix("/api/policies/#P/endorsements"),
                        "{\"effectiveDate\": \"2070-01-0%s\", \"fullTermPremiumChange\": \"500\"}",
                        round)
                .expectStatus(201);
    }

    private static List<ApiResponse> getReports(ApiClient api) {
        return Stream.of(
                        "loss-ratio?basis=accident",
                        "loss-ratio?basis=underwriting",
                        "triangle?measure=paid",
                        "bordereau?month=2025-03",
                        "summary?format=json")
                .map(report -> api.get("/api/reports/" + report).expectStatus(200))
                .toList();
    }

    private static void assertRepeated(ApiClient api, List<ApiResponse> reports) {
        for (ApiResponse report : reports) {
            String url = report.httpResponse().uri().toString();
            assertThat(api.get(url).getItems()).isNotEqualTo(report.getItems());
            assertThat(api.get(url + "&knownAt=" + report.getTextAt("/knownAt")).getText())
                    .isEqualTo(report.getText());
        }
    }

    /** Recorded time is still 400 days ahead, but premium is earned by the wall clock. Midnight may pass meanwhile. */
    private static void assertEarnedUntilToday(ApiClient api) {
        long daysBefore = DAYS.between(TERM_START, LocalDate.now(ZoneOffset.UTC)) + 1;
        String earned = api.get("/api/reports/loss-ratio?basis=underwriting").getTextAt("/items/0/earnedPremium");
        long daysAfter = DAYS.between(TERM_START, LocalDate.now(ZoneOffset.UTC)) + 1;
        assertThat(new BigDecimal(earned)).isBetween(BigDecimal.valueOf(daysBefore), BigDecimal.valueOf(daysAfter));
    }
}
