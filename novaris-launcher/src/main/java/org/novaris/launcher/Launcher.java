package org.novaris.launcher;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The commands that run on the server's machine. */
@Command(
        name = "novaris",
        subcommands = {
            ServeCommand.class,
            UserCommand.class,
            BrokerCommand.class,
            CopyDatabaseCommand.class,
            UseDatabaseCommand.class,
            BackupCommand.class,
            RestoreCommand.class
        })
public final class Launcher {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        JvmDefaults.setLocaleAndTimeZone();
        System.exit(new CommandLine(new Launcher())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    boolean isUserError =
                            failure instanceof CommandException || failure instanceof IllegalArgumentException;
                    command.getErr().println(isUserError ? failure.getMessage() : "Novaris failed: " + failure);
                    return 1;
                })
                .execute(arguments));
    }
}
