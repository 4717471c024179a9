package org.novaris.common.account;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.novaris.common.io.AtomicFiles;
import org.novaris.common.io.XmlFiles;
import org.w3c.dom.Element;

/** The accounts of a data directory, stored as a Liberty basic registry that {@code server.xml} includes. */
public final class AccountsFile {
    private final Path file;

    public AccountsFile(Path dataDirectory) {
        this.file = dataDirectory.resolve("accounts.xml");
    }

    /** Returns the accounts keyed by name, or an empty map if the file does not exist. */
    public SortedMap<String, Account> readAccounts() throws IOException {
        var accounts = new TreeMap<String, Account>();
        if (Files.exists(file)) {
            Element registry = XmlFiles.readRootElement(file);
            Map<Role, Set<String>> membersByRole =
                    Arrays.stream(Role.values()).collect(toMap(role -> role, role -> findMembers(registry, role)));
            for (Element user : XmlFiles.findElements(registry, "user")) {
                String name = user.getAttribute("name");
                var roles = membersByRole.keySet().stream()
                        .filter(role ->
                                membersByRole.getOrDefault(role, Set.of()).contains(name))
                        .collect(toSet());
                accounts.put(name, new Account(name, new PasswordHash(user.getAttribute("password")), roles));
            }
        }
        return accounts;
    }

    /** Applies {@code change} under a file lock, and replaces the file atomically. */
    public void updateAccounts(Consumer<SortedMap<String, Account>> change) throws IOException {
        try (var lockChannel = FileChannel.open(file.resolveSibling(".accounts.lock"), CREATE, WRITE)) {
            lockChannel.lock();
            var accounts = readAccounts();
            change.accept(accounts);
            AtomicFiles.writeString(file, toXml(accounts.values()));
        }
    }

    private static Set<String> findMembers(Element registry, Role role) {
        return XmlFiles.findElements(registry, "group").stream()
                .filter(group -> group.getAttribute("name").equals(role.toString()))
                .flatMap(group -> XmlFiles.findElements(group, "member").stream())
                .map(member -> member.getAttribute("name"))
                .collect(toSet());
    }

    /** Account names and password hashes contain no characters that require XML escaping. */
    private static String toXml(Collection<Account> accounts) {
        var xml = new StringBuilder("<!-- Written by `novaris user`. -->\n<server>\n");
        xml.append("  <basicRegistry id=\"accounts\" realm=\"Novaris\">\n");
        for (Account account : accounts) {
            xml.append("    <user name=\"%s\" password=\"%s\"/>\n"
                    .formatted(account.name(), account.password().encoded()));
        }
        for (Role role : Role.values()) {
            xml.append("    <group name=\"%s\">\n".formatted(role));
            accounts.stream()
                    .filter(account -> account.roles().contains(role))
                    .forEach(account -> xml.append("      <member name=\"%s\"/>\n".formatted(account.name())));
            xml.append("    </group>\n");
        }
        return xml.append("  </basicRegistry>\n</server>\n").toString();
    }
}
