package org.novaris.client.cli;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.report.Cutoff;
import org.novaris.api.report.Grid;
import org.novaris.api.report.Report;
import org.novaris.api.report.TriangleRow;
import org.novaris.api.report.YearBasis;
import org.novaris.client.ReportRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(name = "report", description = "Print a report as a table, JSON or CSV.")
final class ReportCommand extends Subcommand {
    enum Format {
        TABLE,
        JSON,
        CSV
    }

    static final class BasisOption {
        @Option(
                names = "--basis",
                paramLabel = "accident|underwriting",
                description =
                        "Count a claim in the year of its loss, or in the year in which its term began. Default: accident.")
        YearBasis value = YearBasis.ACCIDENT;
    }

    @Option(
            names = "--format",
            scope = ScopeType.INHERIT,
            paramLabel = "table|json|csv",
            description = "Default: table.")
    Format format = Format.TABLE;

    @Option(
            names = "--as-of",
            scope = ScopeType.INHERIT,
            paramLabel = "DATE",
            description = "Leave out what took effect or was first notified after this day.")
    @Nullable
    LocalDate asOf;

    @Option(
            names = "--known-at",
            scope = ScopeType.INHERIT,
            paramLabel = "INSTANT",
            description = "Leave out what was recorded after this, such as 2025-06-30T18:00:00Z.")
    @Nullable
    Instant knownAt;

    @Command(name = "summary", description = "Claimed, payable, paid and outstanding, by currency.")
    void printSummary() throws IOException {
        printReport(ReportRequest.summary(getCutoff()));
    }

    @Command(name = "loss-ratio", description = "Incurred losses against earned premium, by year.")
    void printLossRatio(@Mixin BasisOption basis) throws IOException {
        printReport(ReportRequest.lossRatio(basis.value, getCutoff()));
    }

    @Command(name = "triangle", description = "How each year's losses have developed.")
    void printTriangle(
            @Option(
                            names = "--measure",
                            paramLabel = "paid|incurred",
                            defaultValue = "paid",
                            description = "Default: paid.")
                    TriangleRow.Measure measure,
            @Mixin BasisOption basis)
            throws IOException {
        printReport(ReportRequest.triangle(measure, basis.value, getCutoff()));
    }

    @Command(name = "bordereau", description = "Each claim's movements in one month.")
    void printBordereau(
            @Option(names = "--month", required = true, paramLabel = "YYYY-MM", description = "Required.")
                    YearMonth month)
            throws IOException {
        printReport(ReportRequest.bordereau(month, getCutoff()));
    }

    private Cutoff getCutoff() {
        return new Cutoff(asOf, knownAt);
    }

    private <T extends Record> void printReport(ReportRequest<T> request) throws IOException {
        switch (format) {
            case CSV -> getOutput().print(createClient().reportAsCsv(request));
            case JSON -> getOutput().println(Json.writeValue(createClient().report(request)));
            case TABLE -> {
                Report<T> report = createClient().report(request);
                Grid grid = Grid.of(request.rowType(), report.items());
                getTerminal().printTable(grid.header(), grid.rows());
                getTerminal()
                        .printLine(
                                "Known at ", report.knownAt(), report.asOf() == null ? "" : ", as of " + report.asOf());
            }
        }
    }
}
