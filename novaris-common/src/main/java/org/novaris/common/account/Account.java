package org.novaris.common.account;

import java.util.Set;
import java.util.regex.Pattern;

/** An account that can authenticate over HTTP and at the broker. */
public record Account(String name, PasswordHash password, Set<Role> roles) {
    /** The name is the suffix of a reply queue's name, so it must not contain a wildcard, comma or empty segment. */
    private static final Pattern NAME_PATTERN = Pattern.compile("(?=.{1,64}$)[A-Za-z0-9][\\w@-]*(\\.[\\w@-]+)*");

    public Account {
        if (!NAME_PATTERN.matcher(name).matches()) {
            throw new IllegalArgumentException("An account's name starts with a letter or digit and has at most 64"
                    + " letters, digits, hyphens, underscores, @ signs and single inner dots.");
        }
        roles = Set.copyOf(roles);
    }
}
