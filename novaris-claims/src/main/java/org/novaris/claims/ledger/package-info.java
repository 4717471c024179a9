/** A claim's ledger: reserves, payments and recoveries, with their limits and approval rules. */
@NullMarked
package org.novaris.claims.ledger;

import org.jspecify.annotations.NullMarked;
