package org.novaris.api.importing;

/** The type of the records in an import file. */
public enum ImportKind {
    POLICIES,
    CLAIMS,
    TRANSACTIONS
}
