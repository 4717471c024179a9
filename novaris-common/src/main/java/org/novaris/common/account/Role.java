package org.novaris.common.account;

import java.util.Locale;

/** A role of an account. By default, each role maps to the group of the same name in Liberty's user registry. */
public enum Role {
    UNDERWRITER,
    ADJUSTER,
    SUPERVISOR,
    OPERATOR,
    PARTNER,
    /** This role applies only at the broker. */
    SUBSCRIBER;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
