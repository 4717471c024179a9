package org.novaris.client.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.importing.ImportPreview;
import org.novaris.api.importing.ImportResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Import policies, claims or ledger entries from a CSV or XLSX file.",
            "Running it again adds only what is new. No e-mail is sent.",
            "%nExample:%n  novaris import claims 2024.xlsx --column 'lossDate=Date of loss' --dry-run%n"
        })
final class ImportCommand extends Subcommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "KIND", description = "policies, claims or transactions.")
    ImportKind kind;

    @Parameters(index = "1", paramLabel = "FILE", description = "The CSV or XLSX file.")
    Path file;

    @Option(names = "--preview", description = "Only show the fields, their columns and the first rows.")
    boolean preview;

    @Option(names = "--dry-run", description = "Check every row, and store nothing.")
    boolean dryRun;

    @Option(names = "--column", paramLabel = "FIELD=HEADER", description = "Read a field from this column.")
    Map<String, String> columns = new LinkedHashMap<>();

    @Option(names = "--value", paramLabel = "FIELD=VALUE", description = "Give a field this value in every row.")
    Map<String, String> values = new LinkedHashMap<>();

    @Option(names = "--date-order", paramLabel = "DMY|MDY", description = "Disambiguates dates such as 03/04/2025.")
    ImportOptions.@Nullable DateOrder dateOrder;

    @Option(names = "--decimal", paramLabel = "comma|point", description = "Disambiguates amounts such as 1,234.")
    ImportOptions.@Nullable Decimal decimal;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Such as windows-1252. Default: UTF-8.")
    @Nullable
    String encoding;

    @Option(names = "--sheet", paramLabel = "NAME", description = "Default: the sheet that has the columns.")
    @Nullable
    String sheet;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new ParameterException(spec.commandLine(), file + " is not a file that can be read.");
        }
        var options = new ImportOptions(dryRun, columns, values, dateOrder, decimal, encoding, sheet);
        if (preview) {
            printPreview(createClient().preview(kind, file, options));
            return 0;
        }
        ImportResult result;
        try (var bar = new ProgressBar(spec.commandLine().getErr())) {
            result = createClient().importFile(kind, file, options, bar::printProgress);
        } catch (Refusal refusal) {
            throw translateParameterNames(refusal);
        }
        printResult(result);
        return result.rejected() == 0 ? 0 : NovarisCommand.ROWS_REJECTED;
    }

    /**
     * Replaces the query parameters in the server's message, such as {@code dateOrder=DMY}, with this command's
     * options.
     */
    private static Refusal translateParameterNames(Refusal refusal) {
        Problem problem = refusal.problem();
        String detail = problem.detail()
                .replace("dateOrder=", "--date-order ")
                .replaceAll("\\b(decimal|encoding|sheet)=", "--$1 ")
                .replaceAll("\\b(column|value)\\.(\\w+=)", "--$1 $2");
        return new Refusal(problem.withDetail(detail));
    }

    private void printPreview(ImportPreview importPreview) {
        if (json) {
            getOutput().println(Json.writeValue(importPreview));
            return;
        }
        getTerminal()
                .printTable(
                        List.of("field", "required", "column"),
                        importPreview.fields().stream()
                                .map(match ->
                                        Arrays.asList(match.field(), match.required() ? "yes" : "", match.column()))
                                .toList());
        getTerminal().printLine();
        getTerminal().printTable(importPreview.headers(), importPreview.rows());
    }

    private void printResult(ImportResult result) {
        if (json) {
            getOutput().println(Json.writeValue(result));
            return;
        }
        Terminal terminal = getTerminal();
        result.notices().forEach(terminal::printLine);
        result.problems().forEach(problem -> terminal.printLine("Row ", problem.row(), ": ", problem.message()));
        terminal.printLine(String.format(
                Locale.ROOT,
                "%,d rows: %,d created, %,d unchanged, %,d rejected.",
                result.rows(),
                result.created(),
                result.unchanged(),
                result.rejected()));
        result.totals()
                .forEach(total -> terminal.printLine(
                        "Total ", total.amount(), " ", requireNonNullElse(total.currency(), "(currency unknown)")));
        if (result.dryRun()) {
            terminal.printLine("This was a dry run: nothing is stored.");
        }
    }
}
