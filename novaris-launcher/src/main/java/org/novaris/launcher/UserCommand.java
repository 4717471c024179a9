package org.novaris.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;
import java.util.Set;
import org.novaris.common.account.Account;
import org.novaris.common.account.AccountsFile;
import org.novaris.common.account.PasswordHash;
import org.novaris.common.account.Role;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Changes the accounts of a data directory. A running server applies a change within a second. */
@Command(name = "user", description = "Adds, lists and removes the accounts under NOVARIS_DATA.")
final class UserCommand {
    @Command(description = "Adds an account. Its password is read from standard input.")
    void add(
            @Parameters(paramLabel = "NAME") String name,
            @Option(
                            names = "--role",
                            paramLabel = "ROLE",
                            required = true,
                            split = ",",
                            description = "Any of: ${COMPLETION-CANDIDATES}.")
                    Set<Role> roles)
            throws IOException {
        var account = new Account(name, PasswordHash.of(readPassword()), roles);
        getAccountsFile().updateAccounts(accounts -> {
            if (accounts.putIfAbsent(name, account) != null) {
                throw new CommandException(
                        "There is already an account " + name + "; to change it, remove it and add it again.");
            }
        });
        System.out.println("Added " + formatAccount(account));
    }

    @Command(description = "Lists the accounts and their roles.")
    void list() throws IOException {
        getAccountsFile().readAccounts().values().forEach(account -> System.out.println(formatAccount(account)));
    }

    @Command(description = "Removes an account.")
    void remove(@Parameters(paramLabel = "NAME") String name) throws IOException {
        getAccountsFile().updateAccounts(accounts -> {
            if (accounts.remove(name) == null) {
                throw new CommandException("There is no account " + name + ".");
            }
        });
        System.out.println("Removed " + name);
    }

    private static AccountsFile getAccountsFile() throws IOException {
        return DataDirectory.openDirectory(new Settings(System.getenv()).getDataDirectory())
                .getAccountsFile();
    }

    private static String formatAccount(Account account) {
        return account.roles().stream().sorted().map(Role::toString).collect(joining(", ", account.name() + ": ", ""));
    }

    @SuppressWarnings("SystemConsoleNull") // On Java 25, System.console() is null without a terminal.
    private static String readPassword() throws IOException {
        var terminal = System.console();
        String password = terminal == null
                ? new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine()
                : Optional.ofNullable(terminal.readPassword("Password: "))
                        .map(String::new)
                        .orElse(null);
        if (password == null || password.isBlank()) {
            throw new CommandException("Enter the password as one line on standard input.");
        }
        if (!password.equals(password.strip())) {
            throw new CommandException("A password cannot begin or end with a space.");
        }
        return password;
    }
}
