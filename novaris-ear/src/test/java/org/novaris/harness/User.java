package org.novaris.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.novaris.common.account.Account;
import org.novaris.common.account.AccountsFile;
import org.novaris.common.account.PasswordHash;
import org.novaris.common.account.Role;

/** The accounts of every test server. All have the same password. */
public enum User {
    ADMIN(Role.values()),
    UNDERWRITER(Role.UNDERWRITER),
    ADJUSTER(Role.ADJUSTER),
    OTHER_ADJUSTER(Role.ADJUSTER),
    SUPERVISOR(Role.SUPERVISOR),
    OTHER_SUPERVISOR(Role.SUPERVISOR),
    OPERATOR(Role.OPERATOR),
    PARTNER(Role.PARTNER),
    OTHER_PARTNER(Role.PARTNER);

    public static final String PASSWORD = "only for tests";

    private static final PasswordHash HASH = PasswordHash.of(PASSWORD);

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Role> roles;

    User(Role... roles) {
        this.roles = Set.of(roles);
    }

    /** Returns the account name, such as {@code other-adjuster}. */
    public String getAccount() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static void writeAccounts(Path dataDirectory) throws IOException {
        new AccountsFile(dataDirectory).updateAccounts(accounts -> {
            for (User user : values()) {
                accounts.put(user.getAccount(), new Account(user.getAccount(), HASH, user.roles));
            }
        });
    }
}
