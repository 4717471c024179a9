package org.novaris.web.console.reports;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;
import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import org.novaris.api.report.Cutoff;
import org.novaris.api.report.Report;
import org.novaris.api.report.TriangleRow;
import org.novaris.api.report.YearBasis;
import org.novaris.reports.ReportService;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.Urls;
import org.novaris.web.console.page.View;

/** Shows the summary, the loss ratio and the triangle, all calculated for the same {@code knownAt}. */
@Path("reports")
@Produces(TEXT_HTML)
@ApplicationScoped
public class ReportController {
    /**
     * The model of the report page.
     *
     * @param requestedCutoff the cutoff in the URL
     * @param cutoff the cutoff of the figures, which always has a {@code knownAt}
     */
    public record ReportPage(
            Cutoff requestedCutoff,
            Cutoff cutoff,
            TriangleRow.Measure measure,
            YearBasis basis,
            ReportService.Overview reports) {
        /** Returns the API URL of the CSV file. It fixes {@code knownAt}, so the file matches the page at any time. */
        public String buildDownloadUrl(String reportName) {
            return Urls.buildUrl(
                    "/api/reports/" + reportName, "format", "csv", "asOf", cutoff.asOf(), "knownAt", cutoff.knownAt());
        }

        public String buildTabUrl(TriangleRow.Measure tabMeasure, YearBasis tabBasis) {
            return Urls.buildUrl(
                    "/reports",
                    "asOf",
                    requestedCutoff.asOf(),
                    "knownAt",
                    requestedCutoff.knownAt(),
                    "measure",
                    tabMeasure,
                    "basis",
                    tabBasis);
        }

        /** Returns the month of {@code asOf}, or the last complete month if {@code asOf} is null. */
        public YearMonth getBordereauMonth() {
            return cutoff.asOf() == null
                    ? YearMonth.from(reports.earningDate()).minusMonths(1)
                    : YearMonth.from(cutoff.asOf());
        }
    }

    @Inject
    ConsoleRequest request;

    @Inject
    ReportService reports;

    @GET
    public View showReports(
            @QueryParam("measure") TriangleRow.@Nullable Measure requestedMeasure,
            @QueryParam("basis") @Nullable YearBasis requestedBasis,
            @QueryParam("asOf") @Nullable LocalDate asOf,
            @QueryParam("knownAt") @Nullable Instant knownAt) {
        var measure = requireNonNullElse(requestedMeasure, TriangleRow.Measure.PAID);
        var basis = requireNonNullElse(requestedBasis, YearBasis.ACCIDENT);
        var requestedCutoff = new Cutoff(asOf, knownAt);
        Report<ReportService.Overview> report =
                reports.getOverview(request.getCaller(), measure, basis, requestedCutoff);
        var cutoff = new Cutoff(report.asOf(), report.knownAt());
        return new View(
                "reports/overview",
                new ReportPage(
                        requestedCutoff, cutoff, measure, basis, report.items().getFirst()));
    }
}
