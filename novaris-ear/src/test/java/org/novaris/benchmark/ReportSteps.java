package org.novaris.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.benchmark.ResultTable.Bound.LINEAR;

import java.time.YearMonth;
import java.util.stream.IntStream;
import org.novaris.api.report.Cutoff;
import org.novaris.api.report.SummaryRow;
import org.novaris.client.ReportRequest;

/** Measures the reports. Other steps add claims, so the book's claim count is a lower bound. */
record ReportSteps(ResultTable table) {
    void measureAll() {
        table.measureStep("summary", "REST", LINEAR, target -> assertClaimCount(target, "summary", 1));
        table.measureStep(
                "summary",
                "Java",
                LINEAR,
                target -> assertClaimCount(
                        target,
                        target.client.report(ReportRequest.summary(Cutoff.NONE)).items().stream()
                                .mapToLong(SummaryRow::claims)
                                .sum(),
                        1));
        table.measureStep(
                "summary as of half way",
                "REST",
                LINEAR,
                target -> assertClaimCount(target, "summary?asOf=2020-12-31", 0.5));
        table.measureStep("loss ratio", "REST", LINEAR, target -> assertClaimCount(target, "loss-ratio", 1));
        table.measureStep(
                "loss ratio",
                "command",
                LINEAR,
                target -> assertThat(target.runCommand("report loss-ratio")).contains("2017", "2024", "JPY"));
        table.measureStep(
                "triangle",
                "REST",
                LINEAR,
                target -> assertThat(target.getText("/reports/triangle?measure=incurred"))
                        .contains("2017", "2024", "JPY"));
        table.measureStep(
                "summary, loss ratio and triangle",
                "console",
                LINEAR,
                target -> assertThat(target.console.loadPage("/reports")).contains("2017", "2024", "JPY"));
        table.measureStep(
                "bordereau: a page",
                "REST",
                target -> assertThat(target.rest
                                .get("/api/reports/bordereau?month=2024-12&limit=100&after="
                                        + target.pickClaim().index() / 2)
                                .getItems())
                        .hasSize(100));
        table.measureStep(
                "bordereau of the whole book",
                "REST",
                LINEAR,
                target -> assertClaimCount(
                        target,
                        countLines(target.rest
                                .get("/api/reports/bordereau?month=2024-12&format=csv")
                                .expectStatus(200)
                                .getBytes()),
                        1));
        table.measureStep(
                "bordereau of the first year",
                "Java",
                LINEAR,
                target -> assertClaimCount(
                        target,
                        target.client
                                .report(ReportRequest.bordereau(YearMonth.of(2017, 12), Cutoff.NONE))
                                .items()
                                .size(),
                        0.125));
        table.measureStep(
                "bordereau of the first year",
                "command",
                LINEAR,
                target -> assertClaimCount(
                        target,
                        target.runCommand("report bordereau --month 2017-12 --format csv")
                                .lines()
                                .count(),
                        0.125));
    }

    private static void assertClaimCount(BenchmarkTarget target, String report, double share) {
        assertClaimCount(
                target,
                target.rest.get("/api/reports/" + report).getItems().stream()
                        .mapToLong(row -> row.get("claims").asLong())
                        .sum(),
                share);
    }

    private static void assertClaimCount(BenchmarkTarget target, long claims, double share) {
        assertThat(claims).isGreaterThanOrEqualTo((long) (target.book.claimCount() * share));
    }

    private static long countLines(byte[] csv) {
        return IntStream.range(0, csv.length).filter(i -> csv[i] == '\n').count();
    }
}
