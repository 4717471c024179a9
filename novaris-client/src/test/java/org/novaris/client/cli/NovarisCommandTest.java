package org.novaris.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.api.Problem;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportResult;
import org.novaris.api.importing.ImportResult.RowProblem;
import org.novaris.api.importing.ImportResult.Status;
import org.novaris.api.report.Report;
import org.novaris.api.report.TriangleRow;
import org.novaris.client.HttpServerStub;

class NovarisCommandTest {
    @AutoClose
    final HttpServerStub server = new HttpServerStub();

    final StringWriter out = new StringWriter();
    final StringWriter err = new StringWriter();

    @ParameterizedTest
    @ValueSource(strings = {"claim", "claim submit", "claim list", "import", "report", "report bordereau", "demo"})
    void printsHelpForEachCommand(String command) {
        assertThat(runCommand(command + " --help")).isZero();
        assertThat(out.toString()).contains("Usage: novaris " + command, "Exit codes:", "NOVARIS_PASSWORD");
    }

    @ParameterizedTest
    @CsvSource({
        "claim, subcommand",
        "claim show 42, C-0000042",
        "claim submit --policy P --date 20/05/2025, such as 2025-05-20",
        "claim submit --policy P --date 2025-05-20 --loss BUILDING=much, such as 1250.00",
        "import claims nowhere.csv, nowhere.csv is not a file",
        "report bordereau, --month"
    })
    void reportsUsageErrorWithoutCallingServer(String command, String message) {
        assertThat(runCommand(command)).isEqualTo(2);
        assertThat(err.toString()).contains(message);
        assertThat(server.requests).isEmpty();
    }

    @Test
    void reportsWrongPassword() {
        server.enqueueResponse(401, "");

        assertThat(runCommand("report summary")).isEqualTo(1);
        assertThat(err.toString()).contains("password is wrong");
    }

    @Test
    void showsProgressAndProblemsWithoutControlCharacters(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("claims.csv"), "rows");
        server.enqueueAcceptedResponse("/api/imports/1", createImportResult(Status.RUNNING, 1000))
                .enqueueResponse(200, createImportResult(Status.DONE, 2000));

        assertThat(runCommand("import claims --column amount=Sum&Tax", file.toString()))
                .isEqualTo(3);
        assertThat(server.requests.get(0).target()).contains("column.amount=Sum%26Tax");
        assertThat(err.toString()).contains("[###############...............]  50%  1,000 of 2,000 rows");
        assertThat(out.toString()).contains("Row 7: bad [2J", "2,000 rows: 1,999 created, 0 unchanged, 1 rejected.");
    }

    @Test
    void translatesQueryParametersToOptionsInErrors(@TempDir Path directory) throws IOException {
        server.enqueueResponse(422, new Problem(422, "", "Say dateOrder=DMY or column.amount=HEADER."));

        assertThat(runCommand(
                        "import claims",
                        Files.createFile(directory.resolve("f")).toString()))
                .isEqualTo(1);
        assertThat(err.toString()).contains("Say --date-order DMY or --column amount=HEADER.");
    }

    @Test
    void printsTriangleAsTable() {
        var euro = Currency.getInstance("EUR");
        var rows = List.of(
                new TriangleRow(2024, euro, List.of(new BigDecimal("5.00"), new BigDecimal("1200.00"))),
                new TriangleRow(2025, euro, List.of(new BigDecimal("70.00"))));
        server.enqueueResponse(200, new Report<>(null, Instant.EPOCH, rows, null));

        assertThat(runCommand("report triangle --measure incurred --basis underwriting --as-of 2025-12-31"))
                .isZero();
        assertThat(server.requests.get(0).target())
                .endsWith("triangle?asOf=2025-12-31&basis=UNDERWRITING&format=json&measure=INCURRED");
        assertThat(out.toString().lines())
                .startsWith(
                        "origin  currency     12        24",
                        "------  --------  -----  --------",
                        "  2024  EUR        5.00  1,200.00",
                        "  2025  EUR       70.00");
    }

    private static ImportResult createImportResult(Status status, int rowsDone) {
        var problem = new RowProblem(7, "amount", "", "bad\033[2J");
        return new ImportResult(
                "1",
                ImportKind.CLAIMS,
                false,
                status,
                2000,
                rowsDone,
                rowsDone - 1,
                0,
                1,
                null,
                List.of(),
                List.of(problem),
                List.of());
    }

    private int runCommand(String command, String... extraArguments) {
        var environment = Map.of("NOVARIS_URL", server.getUri().toString(), "NOVARIS_PASSWORD", "secret");
        String[] arguments = Stream.concat(Arrays.stream(command.split(" ")), Arrays.stream(extraArguments))
                .toArray(String[]::new);
        return NovarisCommand.runCommand(environment, new PrintWriter(out), new PrintWriter(err), arguments);
    }
}
