package org.novaris.claims;

import org.novaris.api.claim.Totals;

/** The values of a claim's ledger that its row denormalizes, so that lists and views need not load the entries. */
public record LedgerSummary(boolean hasEntries, boolean hasPendingPayment, Totals totals) {}
