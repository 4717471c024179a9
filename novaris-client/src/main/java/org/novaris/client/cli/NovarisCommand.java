package org.novaris.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Code;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Claim;
import org.novaris.client.NovarisClient;
import org.novaris.client.UnreachableException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The root command, which defines the subcommands, their shared help text and the exit codes. */
@Command(
        name = "novaris",
        scope = ScopeType.INHERIT,
        description = "Calls a running Novaris server.",
        subcommands = {ClaimCommand.class, ImportCommand.class, ReportCommand.class, DemoCommand.class},
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = true,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:Done.",
            "1:The server rejected the request; the message gives the cause.",
            "2:The command line is wrong.",
            "3:An import rejected some rows, and imported the others.",
            "4:The server cannot be reached or is unavailable.",
            "5:The command was carried out, but its output is incomplete."
        },
        footerHeading = "%nEnvironment:%n",
        footer = {
            "  NOVARIS_URL          The server. Default: http://127.0.0.1:9080",
            "  NOVARIS_USER         The account. Default: admin",
            "  NOVARIS_PASSWORD     Its password. If it is unset, the command prompts for it.",
            "  NOVARIS_CERTIFICATE  A PEM file with the server's certificate, to trust."
        })
public final class NovarisCommand {
    static final int ROWS_REJECTED = 3;
    private static final int REQUEST_REJECTED = 1;
    private static final int UNREACHABLE = 4;
    private static final int OUTPUT_INCOMPLETE = 5;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private final Map<String, String> environment;

    private NovarisCommand(Map<String, String> environment) {
        this.environment = environment;
    }

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.US);
        System.exit(runCommand(
                System.getenv(),
                new PrintWriter(System.out, false, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                arguments));
    }

    /** Runs a command, and returns its exit code. */
    public static int runCommand(
            Map<String, String> environment, PrintWriter out, PrintWriter err, String... arguments) {
        // Java replaces undecodable bytes with U+FFFD, which would make different references equal.
        if (Stream.of(arguments).anyMatch(argument -> argument.contains("\uFFFD"))) {
            err.println("An argument is not valid text in the locale's encoding; set LC_ALL to match the terminal.");
            err.flush();
            return CommandLine.ExitCode.USAGE;
        }
        int exitCode = new CommandLine(new NovarisCommand(environment))
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(LocalDate.class, createConverter(LocalDate.class))
                .registerConverter(Instant.class, createConverter(Instant.class))
                .registerConverter(Currency.class, createConverter(Currency.class))
                .registerConverter(Claim.Status.class, createConverter(Claim.Status.class))
                .registerConverter(Code.class, createConverter(Code.class))
                .registerConverter(PolicyNumber.class, createConverter(PolicyNumber.class))
                .registerConverter(ClaimNumber.class, createConverter(ClaimNumber.class))
                .setParameterExceptionHandler(NovarisCommand::handleUsageError)
                .setExecutionExceptionHandler(NovarisCommand::handleExecutionError)
                .execute(arguments);
        // A PrintWriter throws no IOException. checkError flushes it, and returns whether any write failed.
        if (out.checkError()) {
            err.println("The output is incomplete: writing to standard output failed. Is the disk full?");
            exitCode = exitCode == CommandLine.ExitCode.OK ? OUTPUT_INCOMPLETE : exitCode;
        }
        err.flush();
        return exitCode;
    }

    NovarisClient createClient() throws IOException {
        return ClientFactory.createClient(environment);
    }

    /** Returns a converter that parses an argument by the server's rules for {@code type}. */
    static <T> CommandLine.ITypeConverter<T> createConverter(Class<T> type) {
        return text -> {
            try {
                return Json.readParameter("'" + text + "'", text, type);
            } catch (Refusal e) {
                throw new CommandLine.TypeConversionException(e.problem().detail());
            }
        };
    }

    private static int handleUsageError(ParameterException exception, String[] arguments) {
        CommandLine command = exception.getCommandLine();
        command.getErr().println(exception.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(exception, command.getErr());
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return CommandLine.ExitCode.USAGE;
    }

    private static int handleExecutionError(Exception exception, CommandLine command, ParseResult parsed)
            throws Exception {
        int exitCode = switch (exception) {
            case Refusal refusal -> refusal.isTemporary() ? UNREACHABLE : REQUEST_REJECTED;
            case UnreachableException _ -> UNREACHABLE;
            case IllegalArgumentException _, IOException _ -> CommandLine.ExitCode.USAGE;
            default -> throw exception;
        };
        command.getErr()
                .println(Terminal.formatValue(exception instanceof IOException ? exception : exception.getMessage()));
        return exitCode;
    }
}
